package jobcon.dap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Variables, expressions, memory and disassembly, at a stop in the first turn of the second of two bats. */
@Timeout(60)
class InspectionRequestsTest {
    private static final String SOURCE = """
            .include "std/random.asm"
            .enum   mood: CALM, ANGRY
            .struct ship
            .var    shield: byte
            .var    drift: signed byte
            .end
            .var    score: word
            .var    born: byte
            .var    fleet: ship[3]
            .var    cells: byte[300]

            .job    bat, sprite
            .var    hp: byte
            .var    temper: byte
                    inc     [born]
                    mov     [me.hp], [born]
                    mov     [me.temper], ANGRY
                    mov     [spr.x], 40
                    loop
                        yield
                        inc     [me.hp]
                    end
            .end

            .main
                    mov     [score], 1000
                    mov     [fleet + 2 * sizeof(ship) + ship.drift], -2
                    mov     [cells+201], 7
                    spawn   bat
                    spawn   bat
                    loop
                        wait
                        dispatch
                        mov     x, [score]
                        mov     a, [fleet+ship.drift]
                    end
            .end
            """;
    private static final int YIELD_LINE = 20;

    private Path main;
    private DapClient client;
    private JsonElement frame;
    private JsonElement otherFrame;
    private JsonElement thread;

    @BeforeEach
    void stop(@TempDir Path folder) throws Exception {
        main = Files.writeString(folder.resolve("main.asm"), SOURCE);
        client = new DapClient(folder);
        client.launch(Map.of("program", main.toString(), "headless", true), main, YIELD_LINE);
        JsonElement first = client.event("stopped").get("threadId");
        client.request("continue", Map.of("threadId", first));
        thread = client.event("stopped").get("threadId");
        client.request("setBreakpoints", Map.of("source", Map.of("path", main.toString()), "breakpoints", List.of()));
        frame = topFrame(thread);
        otherFrame = topFrame(first);
    }

    @AfterEach
    void close() throws Exception {
        client.close();
    }

    @Test
    void eachJobHasItsOwnWorkAreaAndSprite() {
        assertThat(values(scope(frame, "Work area")))
                .containsExactly(Map.entry("hp", "2 ($02)"), Map.entry("temper", "1 ($01, ANGRY)"));
        assertThat(values(scope(otherFrame, "Work area"))).containsEntry("hp", "1 ($01)");
        assertThat(values(scope(frame, "Sprite"))).containsEntry("x", "40 ($0028)");
        assertThat(values(scope(frame, "Variables"))).containsOnlyKeys("score", "born", "fleet", "cells");
        for (String expression : List.of("me.hp", "[me.hp]", "hp")) {
            assertThat(result(expression, frame)).isEqualTo("2 ($02)");
            assertThat(result(expression, otherFrame)).isEqualTo("1 ($01)");
        }
    }

    @Test
    void aHoverOverAFieldsOffsetGivesTheOperandsMemory() {
        client.request("setExpression", Map.of("expression", "fleet[0].drift", "value", "-5"));
        Map<String, Object> hover = Map.of(
                "expression",
                "ship.drift",
                "context",
                "hover",
                "source",
                Map.of("path", main.toString()),
                "line",
                35,
                "column",
                31);
        assertThat(client.request("evaluate", hover).get("result").getAsString())
                .isEqualTo("-5 ($FB)");
        assertThat(result("ship.drift", frame)).isEqualTo("1 ($01)");
    }

    @Test
    void arraysArePagedAndEveryEvaluateNameGivesItsValue() {
        JsonObject cells = evaluate("cells", frame);
        assertThat(cells.get("indexedVariables").getAsInt()).isEqualTo(300);
        List<JsonObject> page = list(
                "variables",
                Map.of("variablesReference", cells.get("variablesReference"), "start", 200, "count", 2),
                "variables");
        assertThat(column(page, "name")).containsExactly("[200]", "[201]");
        assertThat(column(page, "value")).containsExactly("0 ($00)", "7 ($07)");
        assertThat(values(evaluate("fleet[2]", frame))).containsEntry("drift", "-2 ($FE)");

        for (JsonObject scope : list("scopes", Map.of("frameId", frame), "scopes")) {
            for (JsonObject variable : members(scope)) {
                assertThat(result(variable.get("evaluateName").getAsString(), frame))
                        .isEqualTo(variable.get("value").getAsString());
            }
        }
    }

    @Test
    void setsFieldsAndRegistersAndRefusesWhatDoesNotFit() {
        JsonElement area = scope(otherFrame, "Work area").get("variablesReference");
        JsonObject set =
                client.request("setVariable", Map.of("variablesReference", area, "name", "hp", "value", "30 ($01)"));
        assertThat(set.get("value").getAsString()).isEqualTo("30 ($1E)");
        assertThat(result("hp", otherFrame)).isEqualTo("30 ($1E)");
        assertThat(result("hp", frame)).isEqualTo("2 ($02)");

        JsonObject registers = scope(frame, "Registers");
        client.request("setExpression", Map.of("expression", "x", "value", "score + 1", "frameId", frame));
        assertThat(values(registers).get("x")).startsWith("1001 ($03E9");

        assertThat(refusal("born", "256")).contains("does not fit in a byte");
        assertThat(refusal("[$8000]", "1")).contains("$8000 is in ROM");
        assertThat(refusal("fleet", "1")).contains("not a byte or a word");
        assertThat(refusal("1 + 2", "1")).contains("not a variable");
        assertThat(refusal("born", "nonsense")).contains("nothing is called nonsense");
        assertThat(refusal("pc", "3")).contains("pc cannot move to $0003");
    }

    @Test
    void aDataBreakpointWatchesOneJobsFieldUnderItsCondition() {
        JsonElement area = scope(otherFrame, "Work area").get("variablesReference");
        JsonElement hp = client.request("dataBreakpointInfo", Map.of("variablesReference", area, "name", "hp"))
                .get("dataId");
        JsonElement score =
                client.request("dataBreakpointInfo", Map.of("name", "score")).get("dataId");
        assertThat(client.request("dataBreakpointInfo", Map.of("name", "x")).get("dataId"))
                .isEqualTo(JsonNull.INSTANCE);

        assertThat(watch(Map.of("dataId", hp, "condition", "me.hp == 4"), Map.of("dataId", score, "condition", "1 +")))
                .containsExactly("true", "false");
        JsonObject stop = resume();
        assertThat(stop.get("reason").getAsString()).isEqualTo("data breakpoint");
        assertThat(stop.get("threadId")).isNotEqualTo(thread);
        assertThat(result("hp", topFrame(stop.get("threadId")))).isEqualTo("4 ($04)");
        assertThat(client.failure("variables", Map.of("variablesReference", area)))
                .contains("at this stop");

        watch(Map.of("dataId", hp, "hitCondition", "% 10"));
        int before = Integer.parseInt(
                result("hp", topFrame(resume().get("threadId"))).split(" ", -1)[0]);
        assertThat(result("hp", topFrame(resume().get("threadId")))).startsWith(before + 10 + " ");

        watch(Map.of("dataId", score, "accessType", "read"), Map.of("dataId", score, "accessType", "write"));
        assertThat(result("x", topFrame(resume().get("threadId")))).startsWith("1000 ");
    }

    @Test
    void readsAndWritesMemory() {
        String score = "0x" + result("addr(score)", frame).replaceAll(".*\\$|\\)", "");
        assertThat(read(score, 2)).containsExactly(0xE8, 0x03);
        assertThat(read("0xFFFE", 10)).hasSize(2);
        client.request("writeMemory", Map.of("memoryReference", score, "offset", 1, "data", "AQ=="));
        assertThat(result("score", frame)).isEqualTo("488 ($01E8)");
        assertThat(client.failure("writeMemory", Map.of("memoryReference", "0x8000", "data", "AQ==")))
                .contains("ROM");
        assertThat(client.failure("readMemory", Map.of("memoryReference", "here", "count", 1)))
                .contains("not an address");
    }

    @Test
    void disassemblesExactlyTheRowsAskedFor() {
        String pc = result("pc", frame).split(" ", -1)[0];
        List<JsonObject> rows = list(
                "disassemble",
                Map.of("memoryReference", pc, "instructionOffset", -200, "instructionCount", 400),
                "instructions");
        assertThat(column(rows, "address").stream().map(Integer::decode))
                .hasSize(400)
                .doesNotHaveDuplicates()
                .isSorted();
        JsonObject current = rows.get(200);
        assertThat(Integer.decode(current.get("address").getAsString())).hasToString(pc);
        assertThat(current.get("instruction").getAsString()).isEqualTo("yield");
        assertThat(current.get("line").getAsInt()).isEqualTo(YIELD_LINE);
        assertThat(current.get("symbol").getAsString()).isEqualTo("bat");
        assertThat(rows.get(0).get("presentationHint").getAsString()).isEqualTo("invalid");
    }

    @Test
    void completesNamesAndServesTheLibrary() {
        assertThat(completions("1 + scor")).containsExactly("score");
        assertThat(completions("[me.")).containsExactly("hp", "kind", "slot", "temper");
        assertThat(completions("fleet[1].sh")).containsExactly("shield");
        Map<String, Object> source = Map.of("sourceReference", 0, "source", Map.of("path", "std/random.asm"));
        assertThat(client.request("source", source).get("content").getAsString())
                .contains(".proc");
        assertThat(client.failure("source", Map.of("source", Map.of("path", "std/../pom.xml"))))
                .contains("standard library");
        assertThat(client.failure("source", Map.of("sourceReference", 99))).contains("standard library");
    }

    private JsonElement topFrame(JsonElement threadId) {
        return list("stackTrace", Map.of("threadId", threadId), "stackFrames")
                .get(0)
                .get("id");
    }

    private JsonObject resume() {
        client.request("continue", Map.of("threadId", thread));
        return client.event("stopped");
    }

    private List<String> watch(Object... points) {
        return column(list("setDataBreakpoints", Map.of("breakpoints", List.of(points)), "breakpoints"), "verified");
    }

    private List<String> completions(String text) {
        Map<String, Object> arguments = Map.of("text", text, "column", text.length() + 1, "frameId", frame);
        return column(list("completions", arguments, "targets"), "label");
    }

    private byte[] read(String reference, int count) {
        JsonObject body = client.request("readMemory", Map.of("memoryReference", reference, "count", count));
        return Base64.getDecoder().decode(body.get("data").getAsString());
    }

    private String refusal(String expression, String value) {
        return client.failure("setExpression", Map.of("expression", expression, "value", value, "frameId", frame));
    }

    private JsonObject evaluate(String expression, JsonElement frameId) {
        return client.request("evaluate", Map.of("expression", expression, "frameId", frameId));
    }

    private String result(String expression, JsonElement frameId) {
        return evaluate(expression, frameId).get("result").getAsString();
    }

    private JsonObject scope(JsonElement frameId, String name) {
        List<JsonObject> scopes = list("scopes", Map.of("frameId", frameId), "scopes");
        return scopes.get(column(scopes, "name").indexOf(name));
    }

    private List<JsonObject> members(JsonObject parent) {
        return list("variables", Map.of("variablesReference", parent.get("variablesReference")), "variables");
    }

    private Map<String, String> values(JsonObject parent) {
        Map<String, String> values = new LinkedHashMap<>();
        for (JsonObject member : members(parent)) {
            values.put(member.get("name").getAsString(), member.get("value").getAsString());
        }
        return values;
    }

    private List<JsonObject> list(String command, Map<String, Object> arguments, String key) {
        return client.request(command, arguments).getAsJsonArray(key).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static List<String> column(List<JsonObject> rows, String key) {
        return rows.stream().map(row -> row.get(key).getAsString()).toList();
    }
}
