package jobcon.ide.bench;

import java.util.Locale;
import java.util.Set;
import jobcon.ide.service.playtest.findings.FindingKind;

/** The bugs that can be planted. Each hides its values in variables, so that the assembler cannot prove it wrong. */
enum BugTemplate {
    FAILED_CHECK("check [planted_zero] != 0", FindingKind.CHECK),
    DIVISION_BY_ZERO("div [planted_count], [planted_zero]", FindingKind.FAULT),
    INDEX_PAST_THE_END("""
            push d
            mov d, [planted_zero]
            add b, 4
            inc [planted_table+b]
            pop d""", FindingKind.BOUNDS),
    WRITE_TO_ROM("""
            mov x, [planted_zero]
            dec x
            mov.b [x], 0""", FindingKind.FAULT),
    ENDLESS_LOOP("""
            mov [planted_count], 1
            while [planted_count] != 0
            add [planted_count], 2
            end""", FindingKind.FAULT, FindingKind.WATCHDOG),
    SLOW_LOOP("""
            mov [planted_count], 15000
            while [planted_count] != 0
            dec [planted_count]
            end""", FindingKind.OVERRUN);

    static final String VARIABLES = """
            .var planted_zero: word
            .var planted_count: word
            .var planted_table: byte[4]
            .var planted_victim: byte
            """;

    final String code;
    final Set<FindingKind> kinds;

    BugTemplate(String code, FindingKind... kinds) {
        this.code = code;
        this.kinds = Set.of(kinds);
    }

    String text() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
