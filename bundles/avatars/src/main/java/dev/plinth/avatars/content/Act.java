package dev.plinth.avatars.content;

import dev.plinth.api.model.Model;
import dev.plinth.api.scene.Scene;
import dev.plinth.avatars.rig.Motion;
import dev.plinth.avatars.rig.Retarget;
import dev.plinth.avatars.rig.Rig;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An emote that is ready to play.
 *
 * @param scene whose file it is, and outside which it ends
 */
public record Act(Motion motion, boolean loops, Optional<Props> props, Optional<Scene> scene) {
    /** What an emote shows besides the avatar: parts of its model, and the clips that move them. */
    public record Props(Model model, List<Model.Part> parts, List<Integer> clips) {}

    /**
     * Clips are told apart by their endings, {@code _Avatar} and {@code _Prop}, if there are
     * several.
     */
    static Act of(Model model, boolean loops, Optional<Scene> scene) {
        List<Integer> clips = IntStream.range(0, model.clips().size()).boxed().toList();
        int own =
                clips.stream()
                        .filter(
                                clip ->
                                        model.clips().get(clip).channels().stream()
                                                .anyMatch(channel -> isBone(model, channel.node())))
                        .min(Comparator.comparing(clip -> !endsWith(model, clip, "_avatar")))
                        .orElseThrow(
                                () ->
                                        new CompletionException(
                                                new IOException(
                                                        "none of its animations moves an avatar's bones")));
        List<Integer> playing =
                Stream.concat(
                                Stream.of(own),
                                clips.stream()
                                        .filter(
                                                clip ->
                                                        clip != own
                                                                && endsWith(model, clip, "_prop"))
                                        .limit(1))
                        .toList();
        // An emote without props may still have the body that it was made on.
        List<Model.Part> parts =
                model.parts().stream()
                        .filter(part -> playing.size() > 1 && !isBody(model, part))
                        .toList();
        return new Act(
                Retarget.of(model, own),
                loops,
                parts.isEmpty() ? Optional.empty() : Optional.of(new Props(model, parts, playing)),
                scene);
    }

    private static boolean endsWith(Model model, int clip, String ending) {
        return model.clips().get(clip).name().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private static boolean isBone(Model model, int node) {
        return Rig.ofNode(model.nodes().get(node).name()) != Rig.ROOT;
    }

    private static boolean isBody(Model model, Model.Part part) {
        int skin = model.nodes().get(part.node()).skin();
        return skin != Model.NONE
                && model.skins().get(skin).joints().stream()
                        .anyMatch(joint -> isBone(model, joint.node()));
    }
}
