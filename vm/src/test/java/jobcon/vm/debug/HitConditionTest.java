package jobcon.vm.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.debug.model.HitCondition;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HitConditionTest {
    @ParameterizedTest
    @CsvSource({"'', 123456", "3, 3456", ">= 3, 3456", ">3, 456", "== 3, 3", "< 3, 12", "<= 3, 123", "% 3 == 0, 36"})
    void choosesHits(String text, String hits) throws ExpressionException {
        HitCondition condition = HitCondition.parse(text);
        assertThat(IntStream.rangeClosed(1, 6)
                        .filter(condition::holds)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining()))
                .isEqualTo(hits);
    }

    @ParameterizedTest
    @ValueSource(strings = {"often", "-1", "3 == 0", "99999999999"})
    void rejectsOtherText(String text) {
        assertThatThrownBy(() -> HitCondition.parse(text)).hasMessageContaining(text);
    }
}
