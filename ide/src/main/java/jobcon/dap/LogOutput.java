package jobcon.dap;

import java.util.List;
import java.util.Optional;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.LogLine;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.jspecify.annotations.Nullable;

/** Sends the new part of the game's log as output events. A flood is joined into few events, and then thinned. */
final class LogOutput {
    /** The lines of one update that get an event and a source position each. Earlier ones are joined. */
    private static final int SEPARATE_LINES = 400;

    /** After this many lines with no stop, an update sends only its newest lines. */
    private static final int FLOOD_LINES = 100_000;

    private static final int LINES_IN_FLOOD = 5;

    private final AdapterContext context;
    private @Nullable DebugSnapshot previous;
    private long nextLine;

    /** The characters of that line that have been sent, since the game may write a line in parts. */
    private int sentChars;

    private long linesSinceStop;

    LogOutput(AdapterContext context) {
        this.context = context;
    }

    @SuppressWarnings("ReferenceEquality") // A build is identified by its cartridge instance.
    void update(DebugSnapshot view) {
        List<LogLine> log = view.log();
        long end = log.isEmpty() ? 0 : log.get(log.size() - 1).number() + 1;
        if (previous != null && (view.now().isBefore(previous.now()) || view.cartridge() != previous.cartridge())) {
            // After a rewind, a restart or a replay, the lines are numbered anew.
            Moment seen = previous.now();
            nextLine = log.stream()
                    .filter(line -> !line.ended()
                            || line.moment().filter(at -> !at.isBefore(seen)).isPresent())
                    .mapToLong(LogLine::number)
                    .findFirst()
                    .orElse(end);
        }
        previous = view;
        int first = log.size();
        while (first > 0 && log.get(first - 1).number() >= nextLine) {
            first--;
        }
        if (linesSinceStop > FLOOD_LINES) {
            first = Math.max(first, log.size() - LINES_IN_FLOOD);
        }
        send(log.subList(first, log.size()));
        linesSinceStop = view.running() ? linesSinceStop + log.size() - first : 0;
    }

    /** Forgets the last run's log. */
    void reset() {
        previous = null;
        nextLine = 0;
        sentChars = 0;
    }

    private void send(List<LogLine> lines) {
        if (!lines.isEmpty() && lines.get(0).number() > nextLine) {
            context.print(
                    OutputEventArgumentsCategory.CONSOLE,
                    "(" + (lines.get(0).number() - nextLine) + " lines of the log are not shown)");
            sentChars = 0;
        }
        int joined = Math.max(0, lines.size() - SEPARATE_LINES);
        StringBuilder text = new StringBuilder();
        lines.subList(0, joined).forEach(line -> text.append(take(line)));
        send(text.toString(), OutputEventArgumentsCategory.STDOUT, Optional.empty());
        for (LogLine line : lines.subList(joined, lines.size())) {
            String category = switch (line.source()) {
                case GAME -> OutputEventArgumentsCategory.STDOUT;
                case NOTE -> OutputEventArgumentsCategory.CONSOLE;
                case PROBLEM -> OutputEventArgumentsCategory.STDERR;
            };
            send(take(line), category, positionOf(line));
        }
    }

    private String take(LogLine line) {
        String rest = line.text().substring(Math.min(sentChars, line.text().length()));
        nextLine = line.number() + (line.ended() ? 1 : 0);
        sentChars = line.ended() ? 0 : line.text().length();
        return line.ended() ? rest + "\n" : rest;
    }

    private Optional<SourcePosition> positionOf(LogLine line) {
        DebugInfo info = context.view().cartridge().debugInfo();
        return line.address().stream()
                .boxed()
                .findFirst()
                .flatMap(info::spanAt)
                .flatMap(span -> span.ownOrigins().stream().findFirst())
                .flatMap(context::sourceOf);
    }

    private void send(String text, String category, Optional<SourcePosition> position) {
        if (!text.isEmpty()) {
            OutputEventArguments output = new OutputEventArguments();
            output.setCategory(category);
            output.setOutput(text);
            position.ifPresent(at -> {
                output.setSource(at.source());
                output.setLine(at.line());
            });
            context.client().output(output);
        }
    }
}
