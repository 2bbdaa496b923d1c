package dev.plinth.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.audio.Audio;
import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.identity.GuestName;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.ScriptAdapter;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts an engine in a home folder that an earlier release left. Its keys own nothing. */
class StoredFormatsTest {
    private static TestEngine engine;

    @BeforeAll
    static void start() {
        engine =
                TestEngine.builder()
                        .home(
                                Path.of(
                                        System.getProperty("plinth.root"),
                                        "compatibility/formats/home-1"))
                        .start();
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @Test
    void theSettingsHold() {
        Settings settings = engine.service(Settings.class);

        assertThat(settings.positive(Audio.VOLUME, 1)).isEqualTo(0.25);
        assertThat(settings.text("script.heap-mib")).contains("300");
        assertThat(settings.text(Bundles.DISABLED))
                .contains("com.example.first,com.example.second");
        assertThat(engine.service(Bundles.class).unusedSettings())
                .anyMatch(warning -> warning.contains("com.example.Lamp"));
    }

    @Test
    void theWalletIsSignedInAndTheGuestKeepsItsAddress() {
        assertThat(player())
                .returns("Ada", UserData::getDisplayName)
                .returns("0x58e71dce13e8cbd865fa32b19eafcf152dcbe852", UserData::getUserId);

        engine.service(Settings.class).override(GuestName.SETTING, "Zoë");
        assertThat(player().getUserId()).isEqualTo("0x870c05c805f304c87ce43d50467d852b0522b8a3");
    }

    @Test
    void theCachedAdaptionLayerServes(@TempDir Path folder) throws IOException {
        SceneDefinition scene = engine.definition(PlainScene.write(folder, 0, ""));
        SceneDefinition old =
                scene.revised(scene.manifest().toBuilder().sdk6(true).build(), scene.content());

        ScriptAdapter.Substitute layer =
                engine.await(engine.service(ScriptAdapter.class).adapt(old).orElseThrow());

        assertThat(layer.code().toStringUtf8()).contains("Stands for a downloaded adaption layer");
    }

    private static UserData player() {
        return engine.await(engine.service(Identity.class).profile());
    }
}
