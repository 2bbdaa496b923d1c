package dev.plinth.it.modules;

import static java.util.concurrent.CompletableFuture.completedStage;
import static org.assertj.core.api.Assertions.assertThat;

import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiResult;
import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.consent.Prompter;
import dev.plinth.api.consent.Prompter.Answer;
import dev.plinth.api.hud.Desktop;
import dev.plinth.api.hud.ExplorerPanels;
import dev.plinth.api.player.Emotes;
import dev.plinth.api.player.Travel;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The services behind restricted actions, and a player who answers prompts. It notes what it is
 * told.
 */
final class Explorer implements Emotes, Travel, ExplorerPanels, Desktop {
    final List<String> done = new CopyOnWriteArrayList<>();
    final List<String> asked = new CopyOnWriteArrayList<>();
    volatile CompletableFuture<Answer> answer = CompletableFuture.completedFuture(Answer.ALLOW);
    volatile boolean able = true;
    private final Thread frameThread = Thread.currentThread();

    /** With no player present. */
    static Explorer in(Probe probe) {
        var explorer = new Explorer();
        probe.provide(Emotes.class, explorer);
        probe.provide(Travel.class, explorer);
        probe.provide(ExplorerPanels.class, explorer);
        probe.provide(Desktop.class, explorer);
        return explorer;
    }

    Explorer withPlayer(Probe probe) {
        probe.provide(
                Prompter.class,
                (_, action, detail) -> {
                    asked.add(action + " " + detail);
                    return answer;
                });
        return this;
    }

    @Override
    public void play(Scene scene, String name, Optional<AvatarMask> mask) {
        note("play", name, mask);
    }

    @Override
    public CompletionStage<Boolean> playFile(
            Scene scene, ContentFile file, boolean loop, Optional<AvatarMask> mask) {
        return completedStage(note("playFile", file.path(), loop, mask));
    }

    @Override
    public void stop(Scene scene) {
        note("stop");
    }

    @Override
    public CompletionStage<Boolean> go(
            Scene scene, Optional<String> realm, Optional<Parcel> parcel) {
        return completedStage(note("go", realm, parcel));
    }

    @Override
    public OpenExplorerUiResult open(Scene scene, OpenExplorerUiRequest request) {
        return note("open", request.getUi(), request.getRequestId())
                ? OpenExplorerUiResult.OPENED
                : OpenExplorerUiResult.WAS_ALREADY_OPEN;
    }

    @Override
    public boolean showNft(Scene scene, String urn) {
        return note("showNft", urn);
    }

    @Override
    public boolean browse(URI url) {
        return note("browse", url);
    }

    @Override
    public boolean copy(String text) {
        return note("copy", text);
    }

    private boolean note(Object... words) {
        assertThat(Thread.currentThread()).isSameAs(frameThread);
        done.add(
                Stream.of(words)
                        .map(
                                word ->
                                        word instanceof Optional<?> optional
                                                ? optional.map(Object::toString).orElse("-")
                                                : word.toString())
                        .collect(Collectors.joining(" ")));
        return able;
    }
}
