package dev.plinth.gltf;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import dev.plinth.api.model.Clip;
import dev.plinth.api.model.ClipChannel;
import dev.plinth.api.model.ClipChannel.Interpolation;
import dev.plinth.api.model.ClipChannel.Property;
import dev.plinth.api.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A file's animations, mirrored in X for scene space. */
final class Clips {
    private static final Map<String, Property> PROPERTIES =
            Map.of(
                    "translation",
                    Property.POSITION,
                    "rotation",
                    Property.ROTATION,
                    "scale",
                    Property.SCALE,
                    "weights",
                    Property.WEIGHTS);

    private final Document document;
    private final Accessors accessors;
    private final NodeTree tree;
    private final List<Model.Node> nodes;

    Clips(Document document, NodeTree tree, List<Model.Node> nodes) {
        this.document = document;
        this.tree = tree;
        this.nodes = nodes;
        accessors = new Accessors(document);
    }

    List<Clip> read() {
        List<Animation> animations = Checks.list(document.gltf.getAnimations());
        return IntStream.range(0, animations.size())
                .mapToObj(i -> clip(animations.get(i), i))
                .toList();
    }

    private Clip clip(Animation animation, int index) {
        var channels = new ArrayList<ClipChannel>();
        float seconds = 0;
        for (AnimationChannel channel : Checks.list(animation.getChannels())) {
            var target = Checks.required(channel.getTarget(), "an animation's target");
            Property property = PROPERTIES.get(Checks.or(target.getPath(), ""));
            // Extensions animate other things, and exporters keep the weights of meshes that they
            // drop.
            if (property == null
                    || target.getNode() == null
                    || (property == Property.WEIGHTS
                            && nodes.get(tree.numberOf(target.getNode())).weights().isEmpty())) {
                continue;
            }
            document.spend(ModelBuilder.OBJECT_BYTES);
            AnimationSampler sampler =
                    Checks.at(animation.getSamplers(), channel.getSampler(), "sampler");
            float[] times = accessors.read(sampler.getInput()).values;
            float[] values = accessors.read(sampler.getOutput()).values;
            if (property == Property.POSITION) {
                negate(values, 0, 3);
            } else if (property == Property.ROTATION) {
                negate(values, 1, 4);
                negate(values, 2, 4);
            }
            channels.add(
                    new ClipChannel(
                            tree.numberOf(target.getNode()),
                            property,
                            interpolation(sampler),
                            times,
                            values));
            seconds = Math.max(seconds, times[times.length - 1]);
        }
        return new Clip(Checks.or(animation.getName(), "Clip_" + index), seconds, channels);
    }

    private static Interpolation interpolation(AnimationSampler sampler) {
        return switch (Checks.or(sampler.getInterpolation(), "LINEAR")) {
            case "STEP" -> Interpolation.STEP;
            case "CUBICSPLINE" -> Interpolation.CUBIC;
            default -> Interpolation.LINEAR;
        };
    }

    private static void negate(float[] values, int component, int width) {
        for (int i = component; i < values.length; i += width) {
            values[i] = 0 - values[i];
        }
    }
}
