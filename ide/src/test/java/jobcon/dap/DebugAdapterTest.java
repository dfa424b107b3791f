package jobcon.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import jobcon.cli.Main;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DebugAdapterTest {
    private static final String GAME = """
            .var    count: word
            .macro  bump
                    add     [count], 1
                    nop
            .end
            .proc   rest
                    yield
                    ret
            .end
            .job    counter, resident
                    loop
                        bump
                        log     "count ", [count]
                        yield
                    end
            .end
            .job    idler, resident
                    loop
                        call    rest
                        nop
                    end
            .end
            .main
                    spawn   counter
                    spawn   idler
                    loop
                        wait
                        dispatch
                        nop
                    end
            .end
            .test   "passes"
                    spawn   counter
                    frames  2
                    check   [count] == 2
            .end
            .test   "fails"
                    check   [count] == 7
            .end
            """;

    private Path home;
    private Path main;
    private DapClient client;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        home = folder.resolve("home");
        main = Files.writeString(folder.resolve("main.asm"), GAME);
        client = new DapClient(home);
    }

    @AfterEach
    void nothingIsStored() throws IOException {
        client.close();
        assertThat(home).doesNotExist();
    }

    @Test
    void eachJobIsAThreadThatStepsByItself() {
        client.launch(headless(), main, 13);
        client.event("stopped");
        JsonElement counter = step("continue", 1).get("threadId");
        List<JsonElement> threads =
                client.request("threads", Map.of()).getAsJsonArray("threads").asList();
        assertThat(threads)
                .extracting(thread -> text(thread, "name").split(" ")[0])
                .containsExactly("main", "counter", "idler");
        JsonElement idler = threads.get(2).getAsJsonObject().get("id");
        assertThat(lines(counter)).containsExactly(13);
        assertThat(lines(idler)).containsExactly(7, 19);
        assertThat(lines(1)).containsExactly(28);

        assertThat(step("stepOut", idler).get("threadId")).isEqualTo(idler);
        assertThat(lines(idler)).containsExactly(20);
        step("next", counter);
        assertThat(lines(counter).get(0)).isIn(12, 15);
        client.setBreakpoints(main, List.of());
        step("next", 1);
        assertThat(lines(1)).containsExactly(29);
    }

    @Test
    void stepsIntoAMacroAndBack() {
        client.launch(headless(), main, 12);
        JsonElement job = client.event("stopped").get("threadId");
        step("stepIn", job);
        assertThat(lines(job)).containsExactly(3, 12);
        step("next", job);
        assertThat(lines(job)).containsExactly(4, 12);
        step("stepBack", job);
        assertThat(lines(job)).containsExactly(3, 12);
        step("continue", job);
        assertThat(text(step("reverseContinue", job), "reason")).isEqualTo("breakpoint");
        assertThat(lines(job)).containsExactly(12);
    }

    @Test
    void breakpointsMayPrecedeTheLaunchAndCountFromZero() {
        client.request("initialize", Map.of("adapterID", "jobcon", "linesStartAt1", false, "pathFormat", "uri"));
        JsonArray set = client.request(
                        "setBreakpoints",
                        Map.of(
                                "source",
                                Map.of("path", main.toUri().toString()),
                                "breakpoints",
                                List.of(
                                        Map.of("line", 13, "hitCondition", "% 3"),
                                        Map.of("line", 11, "logMessage", "was {[count]}", "condition", "[count] == 1"),
                                        Map.of("line", 900))))
                .getAsJsonArray("breakpoints");
        assertThat(set).extracting(point -> text(point, "verified")).containsOnly("false");
        client.request("configurationDone", Map.of());
        client.request("launch", headless());
        assertThat(text(client.event("breakpoint").get("breakpoint"), "verified"))
                .isEqualTo("true");
        JsonObject frame = client.topFrame(client.event("stopped"));
        assertThat(text(frame, "line")).isEqualTo("13");
        assertThat(text(frame.get("source"), "path")).isEqualTo(main.toUri().toString());
        assertThat(client.output()).isEqualTo("count 1\nwas 1\ncount 2\ncount 3\n");
        assertThat(text(client.event("output"), "line")).isEqualTo("12");
        step("continue", 1);
        assertThat(client.output()).endsWith("count 6\n");
    }

    @Test
    void stopsOnEntryAndAtAFunctionAndRestarts() {
        client.launch(headless("stopOnEntry", true), main);
        assertThat(text(client.event("stopped"), "reason")).isEqualTo("entry");
        assertThat(lines(1)).containsExactly(24);
        assertThat(client.failure("stepBack", Map.of("threadId", 1))).contains("nothing earlier");
        assertThat(client.request(
                                "setFunctionBreakpoints",
                                Map.of("breakpoints", List.of(Map.of("name", "rest"), Map.of("name", "nope"))))
                        .getAsJsonArray("breakpoints"))
                .extracting(point -> text(point, "verified"))
                .containsExactly("true", "false");
        assertThat(text(step("continue", 1), "reason")).isEqualTo("function breakpoint");
        assertThat(text(step("restart", 1), "reason")).isEqualTo("entry");
        client.request("terminate", Map.of());
        client.event("terminated");
    }

    @Test
    void aRestartTakesChangedLaunchArguments() throws IOException {
        client.launch(headless("stopOnEntry", true), main);
        client.event("stopped");
        Path other = Files.writeString(
                Files.createDirectory(main.resolveSibling("other")).resolve("main.asm"), GAME);
        assertThat(client.failure("restart", Map.of("arguments", Map.of("program", other))))
                .contains("cannot change the game");
        client.request("restart", Map.of("arguments", headless("test", "passes")));
        assertThat(text(client.event("exited"), "exitCode")).isEqualTo("0");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Symbolic links need a privilege")
    void aBreakpointSetThroughALinkBeforeTheLaunchKeepsItsPath(@TempDir Path elsewhere) throws IOException {
        Path link = Files.createSymbolicLink(elsewhere.resolve("link"), main.getParent())
                .resolve("main.asm");
        client.request("initialize", Map.of("adapterID", "jobcon"));
        client.setBreakpoints(link, List.of(Map.of("line", 13)));
        client.request("launch", headless());
        client.request("configurationDone", Map.of());
        JsonObject frame = client.topFrame(client.event("stopped"));
        assertThat(text(frame, "line")).isEqualTo("13");
        assertThat(text(frame.get("source"), "path")).isEqualTo(link.toString());
    }

    @Test
    void stepsByInstructionAndStopsAtAnAddress() {
        client.launch(headless(), main, 12);
        JsonElement job = client.event("stopped").get("threadId");
        client.setBreakpoints(main, List.of());
        Map<String, Object> byInstruction = Map.of("threadId", job, "granularity", "instruction");
        client.request("next", byInstruction);
        String nop = text(client.topFrame(client.event("stopped")), "instructionPointerReference");
        assertThat(lines(job)).containsExactly(4, 12);
        client.request("stepBack", byInstruction);
        client.event("stopped");
        assertThat(lines(job)).last().isEqualTo(12);

        client.request(
                "setInstructionBreakpoints", Map.of("breakpoints", List.of(Map.of("instructionReference", nop))));
        JsonObject stop = step("continue", job);
        assertThat(text(stop, "reason")).isEqualTo("instruction breakpoint");
        assertThat(text(client.topFrame(stop), "instructionPointerReference")).isEqualTo(nop);
    }

    @Test
    void aDataBreakpointIsNamedInBothDirections() {
        client.launch(headless(), main, 12);
        client.event("stopped");
        client.setBreakpoints(main, List.of());
        JsonElement count =
                client.request("dataBreakpointInfo", Map.of("name", "count")).get("dataId");
        JsonElement id = client.request("setDataBreakpoints", Map.of("breakpoints", List.of(Map.of("dataId", count))))
                .getAsJsonArray("breakpoints")
                .get(0)
                .getAsJsonObject()
                .get("id");
        for (String command : List.of("continue", "continue", "reverseContinue")) {
            assertThat(step(command, 1).getAsJsonArray("hitBreakpointIds")).containsExactly(id);
        }
    }

    @Test
    void aHeadlessRunEndsWithItsInputAndLosesNoOutput() throws IOException {
        Files.writeString(main.resolveSibling("long.input"), "version 1\n5000 end\n");
        client.launch(headless("input", "long.input"), main);
        assertThat(text(client.event("exited"), "exitCode")).isEqualTo("0");
        List<String> log = client.output().lines().toList();
        assertThat(log.size()).isBetween(4999, 5000);
        assertThat(log).last().isEqualTo("count " + log.size());
    }

    @Test
    void aTestEndsWithItsVerdict() {
        client.launch(headless("test", "passes"), main);
        assertThat(text(client.event("exited"), "exitCode")).isEqualTo("0");
        client.request("launch", headless("test", "fails"));
        assertThat(text(client.event("stopped"), "reason")).isEqualTo("exception");
        assertThat(lines(1)).containsExactly(38);
        assertThat(text(client.request("exceptionInfo", Map.of("threadId", 1)), "description"))
                .contains("[count] == 7");
        client.request("continue", Map.of("threadId", 1));
        assertThat(text(client.event("exited"), "exitCode")).isEqualTo("1");
    }

    @Test
    void savingEditsTheGameAndBreakpointsFollow() throws IOException {
        client.launch(headless(), main, 14);
        client.event("stopped");
        save(GAME.replace("nop", "nopp"));
        client.awaitOutput("The game goes on");
        save("; A new line.\n" + GAME.replace("[count], 1", "[count], 2"));
        client.awaitOutput("The edit is in the running game.");
        assertThat(text(client.event("stopped"), "reason")).isEqualTo("pause");
        assertThat(text(client.event("breakpoint").get("breakpoint"), "line")).isEqualTo("15");
        assertThat(text(client.topFrame(step("continue", 1)), "line")).isEqualTo("15");
        assertThat(client.output()).endsWith("count 3\n");
    }

    @Test
    void badRequestsGetErrorsAndTheAdapterGoesOn() throws IOException {
        client.send("{not json");
        client.send("{\"type\":\"request\",\"command\":\"threads\"}");
        client.awaitOutput("not a valid request");
        assertThat(client.failure("juggle", Map.of())).contains("juggle");
        assertThat(client.failure("next", Map.of("threadId", List.of()))).isNotEmpty();
        assertThat(client.failure("attach", Map.of())).contains("not support");
        assertThat(client.failure("continue", Map.of("threadId", 1))).contains("No game");
        assertThat(client.failure("launch", Map.of())).contains("program");
        assertThat(client.failure("launch", headless("stopOnEntry", 3))).contains("true or false");
        assertThat(client.failure("launch", headless("test", "absent"))).contains("absent");
        Files.writeString(main, ".main\n  juggle\n.end\n");
        assertThat(client.failure("launch", headless())).contains("build failed");
        assertThat(client.output()).contains("main.asm:2");
    }

    @Test
    void theCommandSpeaksOnlyTheProtocolAndExitsWhenItsInputCloses() throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "dap");
        command.environment().put("JOBCON_HOME", home.toString());
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (DapClient child = new DapClient(process)) {
            assertThat(child.failure("launch", Map.of("program", main))).contains("no display", "headless");
            child.launch(headless(), main);
            child.awaitOutput("count 2\n");
            child.request("pause", Map.of("threadId", 1));
            assertThat(text(child.event("stopped"), "reason")).isEqualTo("pause");
        }
        assertThat(process.exitValue()).isZero();
    }

    /** Replaces the file in one step, so that the adapter cannot read it half written. */
    private void save(String text) throws IOException {
        Files.move(Files.writeString(main.resolveSibling("saved.tmp"), text), main, StandardCopyOption.ATOMIC_MOVE);
    }

    private Map<String, Object> headless() {
        return Map.of("program", main, "headless", true);
    }

    private Map<String, Object> headless(String option, Object value) {
        return Map.of("program", main, "headless", true, option, value);
    }

    private JsonObject step(String command, Object thread) {
        client.request(command, Map.of("threadId", thread));
        return client.event("stopped");
    }

    private List<Integer> lines(Object thread) {
        return client.request("stackTrace", Map.of("threadId", thread)).getAsJsonArray("stackFrames").asList().stream()
                .map(frame -> Integer.valueOf(text(frame, "line")))
                .toList();
    }

    private static String text(JsonElement object, String member) {
        return object.getAsJsonObject().get(member).getAsString();
    }
}
