package dev.plinth.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.net.WebSocket.Closed;
import dev.plinth.api.net.WebSocket.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InboxTest {
    private final Inbox inbox = new Inbox();

    @Test
    void aCancelledOrReplacedTakerLosesNoEvent() {
        var replaced = inbox.take();
        inbox.take().cancel(false);
        inbox.add(new Text("a"));

        assertThat(replaced).isCompletedWithValue(List.of());
        assertThat(inbox.take()).isCompletedWithValue(List.of(new Text("a")));
    }

    @Test
    void theFirstCloseComesLastAndAnswersEveryLaterCall() {
        var closed = new Closed(1000, "", Optional.empty());
        inbox.add(new Text("a"));
        inbox.add(closed);
        inbox.add(new Closed(1006, "", Optional.of("lost")));

        assertThat(inbox.take()).isCompletedWithValue(List.of(new Text("a"), closed));
        assertThat(inbox.take()).isCompletedWithValue(List.of(closed));
    }

    @Test
    void emptyMessagesFillItToo() {
        IntStream.range(0, 4096).forEach(_ -> inbox.add(new Text("")));
        assertThat(inbox.isFull()).isTrue();

        assertThat(inbox.take().join()).hasSize(4096);
        assertThat(inbox.isFull()).isFalse();
    }
}
