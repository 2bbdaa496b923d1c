package dev.plinth.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrderReaderTest {
    private static final String REMOVE = "{\"type\":\"remove-scene\",\"sceneId\":\"é\"}";

    @ParameterizedTest
    @ValueSource(strings = {"%s\n", "%s", "\uFEFF%s\r\n", "\n\r\n  %s  \n\n"})
    void aLineIsReadHoweverItIsFramed(String frame) {
        assertThat(read(frame.replace("%s", REMOVE))).containsExactly(new Order.Remove("é"));
    }

    @Test
    void absentNullAndUnknownFieldsAreAlike() {
        var bare = new Order.Add("a", "u", Optional.empty(), Optional.empty(), Optional.empty());

        assertThat(
                        read(
                                "{'type':'add-scene','sceneId':'a','urn':'u'}\n{'type':'add-scene','sceneId':'a','urn':'u','adapter':null,'realm':'','later':1}"))
                .containsExactly(bare, bare);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    {'delegation': secret}                        | it is not JSON
                    {'type':'status'} secret                      | it is not JSON
                    ['secret']                                    | it has no type
                    {'type':'secret'}                             | its type is not add-scene
                    {'type':'add-scene','sceneId':'a'}            | it has no urn
                    {'type':'remove-scene','sceneId':['secret']}  | its sceneId is not a string
                    """)
    void aBadLineIsNamedWithoutBeingQuotedAndTheNextIsRead(String line, String cause) {
        List<Order> orders = read(line + "\n" + REMOVE);

        assertThat(((Order.Unreadable) orders.getFirst()).problem())
                .contains(cause)
                .doesNotContain("secret");
        assertThat(orders).hasSize(2).endsWith(new Order.Remove("é"));
    }

    @Test
    void aLinePastTheLimitIsRefusedWhole() {
        assertThat(read(" ".repeat(OrderReader.MAX_LINE_BYTES) + REMOVE + "\n" + REMOVE))
                .containsExactly(
                        new Order.Unreadable(
                                Optional.empty(),
                                "bad command: it is longer than the limit of 1 MiB"),
                        new Order.Remove("é"));
    }

    private static List<Order> read(String text) {
        var reader =
                new OrderReader(new ByteArrayInputStream(text.replace('\'', '"').getBytes(UTF_8)));
        return Stream.generate(reader::next)
                .takeWhile(order -> !(order instanceof Order.End))
                .toList();
    }
}
