package dev.plinth.renderer.mesh;

import dev.plinth.api.render.SceneBounds;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.scene.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Groups to draw from one point of view, in the order added. Neighbours of one rank and one scene
 * are one call. Fill one list before beginning the next.
 */
@SuppressWarnings("ReferenceEquality") // Scenes and pages are identities.
final class DrawList implements Consumer<Encoder> {
    private static final List<PipelineSpec.VertexInput> INPUTS =
            List.of(Meshes.LAYOUT, Instances.LAYOUT);

    /** What every device takes in one call. */
    private static final int MOST_COMMANDS = 65_535;

    private final Stock stock;
    private final DrawCommands commands;
    private final Shot shot;
    private final Purpose purpose;

    /** As mesh.vert reads them. */
    private final float[] constants = new float[24];

    private final List<Call> calls = new ArrayList<>();
    private @Nullable Call last;

    /** What is drawn of a surface. */
    enum Purpose {
        COLOR,
        DEPTH,
        /** What is nearer than the near plane is drawn on it. */
        CLAMPED_DEPTH
    }

    private static final class Call {
        final SceneDrawables scene;
        final Group sample;
        final int first;
        int count = 1;

        Call(SceneDrawables scene, Group sample, int first) {
            this.scene = scene;
            this.sample = sample;
            this.first = first;
        }
    }

    DrawList(Stock stock, DrawCommands commands, Shot shot, Matrix4fc toClip, Purpose purpose) {
        this.stock = stock;
        this.commands = commands;
        this.shot = shot;
        this.purpose = purpose;
        toClip.get(constants);
    }

    /** Adds some consecutive members of a group. */
    void add(SceneDrawables scene, Group group, int firstMember, int members) {
        Geometry geometry = group.key.geometry();
        if (!geometry.ready()) {
            return;
        }
        if (purpose == Purpose.COLOR || group.has(Variant.CUT_OUT)) {
            group.key.look().resolve(shot);
        }
        int command = commands.add(geometry, group.start() + firstMember, members);
        if (last != null
                && last.scene == scene
                && rankOf(last.sample) == rankOf(group)
                && last.count < MOST_COMMANDS) {
            last.count++;
        } else {
            last = new Call(scene, group, command);
            calls.add(last);
        }
    }

    @Override
    public void accept(Encoder encoder) {
        if (calls.isEmpty()) {
            return;
        }
        encoder.vertices(1, stock.instances().buffer());
        encoder.storage(1, stock.poses().buffer());
        SceneDrawables scene = null;
        Page page = null;
        for (Call call : calls) {
            Group group = call.sample;
            if (call.scene != scene) {
                scene = call.scene;
                encoder.constants(constantsOf(scene));
            }
            if (group.key.geometry().page != page) {
                page = group.key.geometry().page;
                encoder.geometry(page.buffer);
                encoder.storage(0, page.buffer);
            }
            int variant =
                    purpose == Purpose.COLOR ? group.variant : Variant.forDepth(group.variant);
            encoder.bind(
                    pipelineOf(group, group.key.look().bind(encoder, variant) & Variant.SHADED),
                    group.has(Variant.DOUBLE_SIDED),
                    group.has(Variant.MIRRORED));
            commands.run(encoder, call.first, call.count);
        }
    }

    private long rankOf(Group group) {
        return purpose == Purpose.COLOR ? group.rank : group.depthRank;
    }

    private float[] constantsOf(SceneDrawables scene) {
        SceneBounds bounds = scene.bounds;
        float[] values = {
            scene.origin.x,
            scene.origin.y,
            scene.origin.z,
            bounds.height(),
            bounds.minX(),
            bounds.minZ(),
            bounds.maxX(),
            bounds.maxZ()
        };
        System.arraycopy(values, 0, constants, constants.length - values.length, values.length);
        return constants;
    }

    private PipelineSpec pipelineOf(Group group, int variant) {
        String fragment =
                purpose == Purpose.COLOR
                        ? "mesh.frag"
                        : group.has(Variant.CUT_OUT) ? "cutout.frag" : null;
        var blend = PipelineSpec.Blend.NONE;
        var depth =
                purpose == Purpose.CLAMPED_DEPTH
                        ? PipelineSpec.Depth.WRITE_CLAMPED
                        : PipelineSpec.Depth.WRITE;
        if (group.has(Variant.BLENDED)) {
            blend =
                    group.has(Variant.LIT)
                            ? PipelineSpec.Blend.ALPHA_LIT
                            : PipelineSpec.Blend.ALPHA;
            depth = PipelineSpec.Depth.TEST;
        }
        return new PipelineSpec("mesh.vert", fragment, variant, INPUTS, blend, depth, false);
    }
}
