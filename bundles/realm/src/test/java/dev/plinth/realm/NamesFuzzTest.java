package dev.plinth.realm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.scene.Parcel;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class NamesFuzzTest {
    @FuzzTest
    void anUrnThatWasReadIsWrittenAndReadAsItself() {
        Fuzz.text(
                        "urn:decentraland:entity:bafy?=&baseUrl=https://a.example/contents/",
                        "URN:decentraland:entity:Qm1?baseUrl=http%3A%2F%2Fa%2F")
                .words("%26", "%25", "+")
                .refusal(IOException.class)
                .check(
                        text -> {
                            Urn urn = Urn.parse(text);
                            assertThat(Urn.parse(urn.toString())).isEqualTo(urn);
                        });
    }

    @FuzzTest
    void aLinkGivesParametersOrAMessage() {
        Fuzz.text(
                        "decentraland://realm=http%3A%2F%2F127.0.0.1%3A8000&position=10,-4&local-scene/",
                        "decentraland://open?Position=0%2C0")
                .refusal(IOException.class)
                .check(
                        text -> {
                            DeepLink link = DeepLink.parse(text);
                            link.position()
                                    .ifPresent(
                                            at ->
                                                    assertThat(Parcel.parse(at.toString()))
                                                            .contains(at));
                            assertThat(link.parameters().values())
                                    .allMatch(value -> value.equals(value.strip()));
                        });
    }

    @FuzzTest
    void aCidNamesAFileInTheCacheAndNowhereElse() {
        Fuzz.text(
                        "Qm" + "Zx3".repeat(14) + "ab",
                        "bafkreia" + "b2c".repeat(17),
                        "bafybeih" + "7az".repeat(17))
                .check(
                        text ->
                                assertThat(Fuzz.accepted(Cid.parse(text)).fileName())
                                        .matches("[0-9a-f]{64}(\\.tree)?"));
    }

    @Test
    void anAmpersandInABaseUrlStaysPartOfIt() throws IOException {
        String text = "urn:decentraland:entity:a?=&baseUrl=http%3A%2F%2Fh%2Fr%26d%2F";

        assertThat(Urn.parse(text).baseUrl()).contains("http://h/r&d/");
        assertThat(Urn.parse(text)).hasToString(text);
    }
}
