package dev.plinth.comms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.comms.Profile;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;

class CommsFuzzTest {
    private static final String WALLET = "0x" + "ab".repeat(20);

    @FuzzTest
    void aPeersProfileIsItsOwnAndSurvivesBeingPassedOn() {
        String profile =
                """
                {"userId":"%s","name":"Ada","version":3,"avatar":{"bodyShape":"urn:b","wearables":["urn:w"],
                 "skin":{"color":{"r":0.5,"g":1,"b":0}},"forceRender":["hair"],
                 "emotes":[{"slot":1,"urn":"wave"},{"slot":0,"urn":"clap"}]}}"""
                        .formatted(WALLET);
        Fuzz.text(profile, "{\"avatars\":[" + profile + "]}")
                .check(
                        text -> {
                            Profile read = Fuzz.accepted(ProfileJson.read(WALLET, text));
                            String written = ProfileJson.write(read);
                            assertThat(read.address()).isEqualTo(WALLET);
                            assertThat(written).hasSizeLessThan(64 << 10);
                            assertThat(ProfileJson.read(WALLET, written).map(ProfileJson::write))
                                    .contains(written);
                        });
    }

    @FuzzTest
    void anAdapterIsShownAsOneLineWithoutItsQuery() {
        Fuzz.text(
                        "fixed-adapter:livekit:wss://a.example?access_token=t",
                        "archipelago:archipelago:wss://a/ws")
                .check(
                        text ->
                                assertThat(
                                                Fuzz.accepted(Adapter.parse(text + "?t=secret"))
                                                        .toString())
                                        .matches("[a-z0-9-]++:\\P{Cc}*+")
                                        .doesNotContain("secret"));
    }
}
