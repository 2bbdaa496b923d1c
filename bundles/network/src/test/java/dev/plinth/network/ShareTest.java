package dev.plinth.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ShareTest {
    @Test
    void requestsShareOneLimitAndGiveTheirPartBackForGood() throws IOException {
        var held = new AtomicLong();
        var first = new Share(held, 100);
        var second = new Share(held, 100);
        first.take(60);

        assertThatThrownBy(() -> second.take(41)).hasMessageEndingWith("the limit of 100 bytes");

        first.close();
        first.take(60);
        second.take(100);
        assertThat(held).hasValue(100);
    }
}
