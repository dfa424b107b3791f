package jobcon.ide.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown page from the jar's resources, converted to the simple HTML that Swing can show. */
public final class MarkdownPage {
    /** The CSS class of a picture that is scaled up. */
    static final String ENLARGED = "enlarged";

    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final String COPY = "copy:";
    /** Small pixel art is scaled up by a whole number, to at most this width. */
    private static final int SMALL_ART_WIDTH = 256;

    public record Section(String title, String anchor) {}

    private final String name;
    private final URL address;
    private final Node document;
    private final List<Section> sections = new ArrayList<>();
    private final List<String> links = new ArrayList<>();
    private final List<CodeSegment> listings = new ArrayList<>();
    private final Map<Node, List<CodeSegment>> blocks = new HashMap<>();
    private final Map<Node, String> anchors = new HashMap<>();

    private MarkdownPage(String name, URL address, String markdown) {
        this.name = name;
        this.address = address;
        document = Parser.builder().extensions(TABLES).build().parse(markdown.replaceAll("(?m)^<!--.*-->$", ""));
        document.accept(new Index());
    }

    /** @param root a resource folder, with a leading and a trailing slash */
    public static Optional<MarkdownPage> read(String root, String name) {
        URL address = MarkdownPage.class.getResource(root + name);
        if (address == null) {
            return Optional.empty();
        }
        try (InputStream in = address.openStream()) {
            return Optional.of(new MarkdownPage(name, address, new String(in.readAllBytes(), UTF_8)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public String name() {
        return name;
    }

    public URL address() {
        return address;
    }

    public String title() {
        return sections.get(0).title();
    }

    public List<Section> sections() {
        return sections;
    }

    /** The targets of the page's links, as written. */
    public List<String> links() {
        return links;
    }

    /** The original code of a block, if the link is that block's Copy link. */
    Optional<String> codeToCopy(String link) {
        return link.startsWith(COPY)
                ? Optional.of(listings.get(Integer.parseInt(link.substring(COPY.length())))
                        .text())
                : Optional.empty();
    }

    /** Renders the page with code fitted to {@code columns} characters, and pictures to {@code width} pixels. */
    public String html(int columns, int width) {
        return HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    if (anchors.containsKey(node)) {
                        attributes.put("id", anchors.get(node));
                    } else if (tag.equals("table")) {
                        attributes.put("cellspacing", "0");
                    } else if (node instanceof Image picture) {
                        fit(picture, width, attributes);
                    }
                })
                .nodeRendererFactory(context -> codeBlockRenderer(context.getWriter(), columns))
                .build()
                .render(document)
                .replace(" />", ">");
    }

    private void fit(Image picture, int most, Map<String, String> attributes) {
        try (InputStream in = new URL(address, picture.getDestination()).openStream();
                ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            ImageReader png = ImageIO.getImageReadersByFormatName("png").next();
            png.setInput(stream);
            int times = Math.max(1, Math.min(most, SMALL_ART_WIDTH) / png.getWidth(0));
            int width = Math.min(most, png.getWidth(0) * times);
            if (times > 1) {
                attributes.put("class", ENLARGED);
            }
            attributes.put("width", Integer.toString(width));
            attributes.put("height", Integer.toString(png.getHeight(0) * width / png.getWidth(0)));
        } catch (IOException notBundled) {
            // Swing shows a placeholder for an unreadable picture.
        }
    }

    private final class Index extends AbstractVisitor {
        private final Map<String, Integer> repeats = new HashMap<>();

        @Override
        public void visit(Heading heading) {
            String title = TextContentRenderer.builder()
                    .build()
                    .render(heading)
                    .replace("\"", "")
                    .strip();
            // The same anchors as GitHub's, so that links work in both places.
            String anchor = title.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            int earlier = repeats.merge(anchor, 1, Integer::sum) - 1;
            Section section = new Section(title, earlier == 0 ? anchor : anchor + "-" + earlier);
            sections.add(section);
            anchors.put(heading, section.anchor());
        }

        @Override
        public void visit(Link link) {
            links.add(link.getDestination());
        }

        @Override
        public void visit(FencedCodeBlock block) {
            List<CodeSegment> segments = CodeSegment.of(block.getInfo(), block.getLiteral());
            blocks.put(block, segments);
            listings.addAll(segments);
        }
    }

    private NodeRenderer codeBlockRenderer(HtmlWriter out, int columns) {
        return new NodeRenderer() {

            @Override
            public Set<Class<? extends Node>> getNodeTypes() {
                return Set.of(FencedCodeBlock.class);
            }

            @Override
            public void render(Node node) {
                out.raw("<div class=\"code\">");
                for (CodeSegment segment : blocks.getOrDefault(node, List.of())) {
                    out.raw(segment.html(columns, COPY + listings.indexOf(segment)));
                }
                out.raw("</div>");
            }
        };
    }
}
