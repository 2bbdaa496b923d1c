package dev.plinth.api.asset;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import org.junit.jupiter.api.Test;

class Sha256Test {
    @Test
    void textAndBytesGiveTheStandardsExample() {
        String abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

        assertThat(Sha256.of("abc").hex()).isEqualTo(abc);
        assertThat(Sha256.of(new byte[] {97, 98, 99}).hex()).isEqualTo(abc);
        assertThat(Sha256.of(ByteString.copyFromUtf8("abc"))).isEqualTo(Sha256.of("abc"));
    }
}
