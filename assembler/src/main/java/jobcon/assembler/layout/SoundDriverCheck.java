package jobcon.assembler.layout;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Fix;

/** Warns of a program that starts sounds with {@code std/sound.asm}, but never runs the driver that plays them. */
final class SoundDriverCheck {
    private static final Set<String> STARTERS = Set.of("play", "play_sound");

    private SoundDriverCheck() {}

    static void run(
            ExpandedProgram expanded, ReachabilityAnalysis reach, Mentions mentions, ProblemCollector problems) {
        if (!keeps(expanded, reach, "play_sound") || keeps(expanded, reach, "update_sound")) {
            return;
        }
        mentions.all().stream()
                .filter(mention ->
                        !mention.site().inLibrary() && mention.symbol().site().inLibrary())
                .filter(mention -> STARTERS.contains(mention.symbol().name()))
                .min(Comparator.comparing(mention -> position(mention.site()), Arrays::compare))
                .ifPresent(mention -> problems.warning(new Problem(
                                "sound", mention.site(), "this will be silent, because nothing runs the sound driver")
                        .help("add spawn sound_driver to .main, or call update_sound once a frame")
                        .fixes(spawnDriver(expanded))));
    }

    /** The line numbers that lead to a site from the main file, then its column. */
    private static int[] position(SourceSite site) {
        List<LineOrigin.Cause> causes = site.origin().causes();
        int[] position = new int[causes.size() + 2];
        for (int i = 0; i < causes.size(); i++) {
            position[causes.size() - 1 - i] = causes.get(i).site().origin().line();
        }
        position[causes.size()] = site.origin().line();
        position[causes.size() + 1] = site.column();
        return position;
    }

    private static boolean keeps(ExpandedProgram expanded, ReachabilityAnalysis reach, String libraryProc) {
        for (Section section : expanded.sections()) {
            Symbol.BlockSymbol block = section.block;
            if (block != null && section.library && block.name().equals(libraryProc)) {
                return reach.keeps(section);
            }
        }
        return false;
    }

    private static List<Fix> spawnDriver(ExpandedProgram expanded) {
        return expanded.sections().stream()
                .flatMap(section -> Stream.ofNullable(section.block))
                .filter(block -> block.kind == Symbol.BlockSymbol.Kind.MAIN)
                .map(main -> Fix.insertAfter(main.site().location(), "spawn sound_driver")
                        .titled("Add spawn sound_driver to .main"))
                .toList();
    }
}
