package jobcon.ide.shell;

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
import jobcon.ide.kit.Widgets;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;
import org.commonmark.renderer.text.TextContentRenderer;

/** The manual that travels in the jar, as the simple HTML that Swing can show. */
final class Manual {
    static final String CONTENTS = "README.md";

    private static final String ROOT = "/jobcon/manual/";
    private static final List<Extension> TABLES = List.of(TablesExtension.create());

    /** @param links where its links lead, as written */
    record Page(String name, URL address, String html, List<Section> sections, List<String> links) {
        String title() {
            return sections.get(0).title();
        }
    }

    record Section(String title, String anchor) {}

    private Manual() {}

    static Optional<Page> page(String name) {
        URL address = name.matches("[\\w-]+\\.md") ? Manual.class.getResource(ROOT + name) : null;
        if (address == null) {
            return Optional.empty();
        }
        try (InputStream in = address.openStream()) {
            return Optional.of(render(name, address, new String(in.readAllBytes(), UTF_8)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** In the order of the table of contents. */
    static List<Page> pages() {
        return page(CONTENTS).orElseThrow().links().stream()
                .distinct()
                .flatMap(name -> page(name).stream())
                .toList();
    }

    private static Page render(String name, URL address, String markdown) {
        Node document = Parser.builder().extensions(TABLES).build().parse(markdown.replaceAll("(?m)^<!--.*-->$", ""));
        List<Section> sections = new ArrayList<>();
        List<String> links = new ArrayList<>();
        Map<Node, String> anchors = new HashMap<>();
        Map<String, Integer> repeats = new HashMap<>();
        document.accept(new AbstractVisitor() {
            @Override
            public void visit(Heading heading) {
                String title = TextContentRenderer.builder()
                        .build()
                        .render(heading)
                        .replace("\"", "")
                        .strip();
                String anchor = anchor(title);
                int earlier = repeats.merge(anchor, 1, Integer::sum) - 1;
                Section section = new Section(title, earlier == 0 ? anchor : anchor + "-" + earlier);
                sections.add(section);
                anchors.put(heading, section.anchor());
            }

            @Override
            public void visit(Link link) {
                links.add(link.getDestination());
            }
        });
        String html = HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .attributeProviderFactory(context -> (node, tag, attributes) -> {
                    if (anchors.containsKey(node)) {
                        attributes.put("id", anchors.get(node));
                    } else if (tag.equals("table")) {
                        attributes.put("cellspacing", "0");
                    }
                })
                .nodeRendererFactory(context -> new WrappingCode(context.getWriter()))
                .build()
                .render(document);
        return new Page(name, address, html.replace(" />", ">"), sections, links);
    }

    /** As GitHub makes them, so that one link serves there and here. */
    private static String anchor(String title) {
        return title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                .replace(' ', '-');
    }

    /** One long line in a {@code pre} would make the whole page too wide for its panel. */
    private record WrappingCode(HtmlWriter out) implements NodeRenderer {
        @Override
        public Set<Class<? extends Node>> getNodeTypes() {
            return Set.of(FencedCodeBlock.class);
        }

        @Override
        public void render(Node node) {
            String code = Widgets.escape(((FencedCodeBlock) node).getLiteral().stripTrailing());
            out.raw("<div class=\"code\">"
                    + code.replaceAll("(?m)^ | (?= )", "&nbsp;").replace("\n", "<br>") + "</div>");
        }
    }
}
