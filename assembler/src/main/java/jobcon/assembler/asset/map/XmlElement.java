package jobcon.assembler.asset.map;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.syntax.BuildLimits;

/** An XML element of a Tiled file, parsed with StAX. DTDs and entities are disabled, so parsing opens no other file. */
public final class XmlElement {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_ELEMENTS = 1_000_000;
    /** The limit on kept elements other than objects. */
    private static final int MAX_PARTS = 1_000;

    private static final Pattern REAL = Pattern.compile("[-+]?\\d{1,20}(\\.\\d{0,30})?([eE][-+]?\\d{1,2})?");

    /** The elements that affect a layer's tiles. Other elements are skipped with their contents. */
    private static final Set<String> KEPT =
            Set.of("tileset", "image", "group", "layer", "objectgroup", "imagelayer", "data", "object");

    public final String name;
    public final int line;
    /** The element's index in document order, counting skipped elements too. */
    public final int ordinal;

    final List<XmlElement> children = new ArrayList<>();
    final StringBuilder text = new StringBuilder();
    private final Map<String, String> attributes = new HashMap<>();
    boolean hasSkippedParts;

    private XmlElement(XMLStreamReader reader, int ordinal, int linesBefore) {
        this.ordinal = ordinal;
        name = reader.getLocalName();
        line = linesBefore + reader.getLocation().getLineNumber();
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
    }

    public static XmlElement parse(String text, String rootName) throws AssetException {
        if (text.contains("<!ENTITY")) {
            throw new AssetException("XML entities are not read", "save the file again from Tiled");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        String document = text.stripLeading();
        int linesBefore = (int) text.chars()
                .limit(text.length() - document.length())
                .filter(c -> c == '\n')
                .count();
        try {
            XmlElement root = tree(factory.createXMLStreamReader(new StringReader(document)), linesBefore);
            if (!root.name.equals(rootName)) {
                throw new AssetException("this is not a Tiled " + rootName + ": it starts with <" + root.name + ">");
            }
            return root;
        } catch (XMLStreamException broken) {
            // The parser's message depends on the locale, so only its line number is reported.
            int line = broken.getLocation() == null ? 1 : broken.getLocation().getLineNumber();
            throw AssetException.onLine(linesBefore + Math.max(1, line), ": this is not well-formed XML", null);
        } catch (MissingResourceException unworded) {
            throw new AssetException("its document type is not well-formed XML");
        }
    }

    private static XmlElement tree(XMLStreamReader reader, int linesBefore) throws XMLStreamException, AssetException {
        while (reader.getEventType() != XMLStreamConstants.START_ELEMENT) {
            reader.next();
        }
        XmlElement root = new XmlElement(reader, 0, linesBefore);
        int started = 0;
        int parts = 0;
        Deque<XmlElement> open = new ArrayDeque<>(List.of(root));
        int skipping = 0;
        while (!open.isEmpty()) {
            int event = reader.next();
            XmlElement parent = open.element();
            if (event == XMLStreamConstants.START_ELEMENT) {
                if (++started > MAX_ELEMENTS) {
                    throw AssetException.limit("it has more than " + BuildLimits.grouped(MAX_ELEMENTS) + " elements");
                }
                if (open.size() + skipping > MAX_DEPTH) {
                    throw AssetException.limit("its elements nest more than " + MAX_DEPTH + " deep");
                }
                if (skipping == 0 && KEPT.contains(reader.getLocalName())) {
                    boolean inObjectLayer = parent.name.equals("objectgroup")
                            && reader.getLocalName().equals("object");
                    if (!inObjectLayer && ++parts > MAX_PARTS) {
                        throw AssetException.limit("it has more than " + BuildLimits.grouped(MAX_PARTS)
                                + " layers, tilesets and parts of them");
                    }
                    open.push(new XmlElement(reader, started, linesBefore));
                    parent.children.add(open.element());
                } else {
                    parent.noteOldStyleTile(reader);
                    parent.hasSkippedParts = true;
                    skipping++;
                }
            } else if (event == XMLStreamConstants.END_ELEMENT && skipping > 0) {
                skipping--;
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                open.pop();
            } else if (reader.isCharacters() && parent.name.equals("data")) {
                parent.text.append(reader.getText());
            }
        }
        return root;
    }

    /** Converts Tiled's oldest layer format, an element for each tile, to CSV, which takes far less memory. */
    private void noteOldStyleTile(XMLStreamReader reader) {
        if (name.equals("data") && reader.getLocalName().equals("tile")) {
            String number = reader.getAttributeValue(null, "gid");
            text.append(number == null ? "0" : number).append(',');
        }
    }

    /** An attribute; empty if it is missing. */
    public String attribute(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    /** A non-negative integer attribute; 0 if it is missing. */
    public int intAttribute(String attribute) throws AssetException {
        String value = attributes.getOrDefault(attribute, "0").strip();
        if (!value.matches("[0-9]{1,9}")) {
            throw AssetException.onLine(line, ": " + attribute + " is not a whole number below a billion", null);
        }
        return Integer.parseInt(value);
    }

    /** A floating-point attribute; 0 if it is missing. */
    public double doubleAttribute(String attribute) throws AssetException {
        String value = attributes.getOrDefault(attribute, "0").strip();
        if (!REAL.matcher(value).matches()) {
            throw AssetException.onLine(line, ": " + attribute + " is not a number", null);
        }
        return Double.parseDouble(value);
    }

    public List<XmlElement> descendants() {
        List<XmlElement> all = new ArrayList<>(children);
        children.forEach(child -> all.addAll(child.descendants()));
        return all;
    }

    public List<XmlElement> childrenNamed(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }
}
