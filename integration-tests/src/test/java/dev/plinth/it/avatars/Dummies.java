package dev.plinth.it.avatars;

import com.google.protobuf.ByteString;
import dev.plinth.api.render.Material;
import dev.plinth.it.models.GltfFile;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Wearables and emotes as glTF, on a few bones of Decentraland's skeleton. Like the real ones they
 * are in centimetres, under a node that scales them, and their hips are upside down.
 */
public final class Dummies {
    public static final int HIPS = 0;
    public static final int HEAD = 2;
    public static final int FINGER = 3;

    /** A bone under the head that the skeleton lacks. */
    static final int SPRING = 4;

    /** For a mesh that has no skin, and hangs on the head. */
    static final int RIGID = -1;

    private static final List<String> LABELS = new ArrayList<>();
    private static final float[] HEIGHTS = {100, 107, 173.5f, 146.7f, 183.5f};

    private Dummies() {}

    /**
     * A triangle at its bone. The label is its node's name, and can be read back from its material.
     */
    public record Scrap(String label, String material, int bone) {}

    public static synchronized ByteString wearable(Scrap... scraps) {
        var file = new GltfFile();
        var rigid = new StringBuilder();
        var binds = FloatBuffer.allocate(16 * HEIGHTS.length);
        for (int bone = 0; bone < HEIGHTS.length; bone++) {
            float flip = bone == HIPS ? -1 : 1;
            binds.put(
                    new float[] {
                        flip, 0, 0, 0, 0, flip, 0, 0, 0, 0, 1, 0, 0, -flip * HEIGHTS[bone], 0, 1
                    });
        }
        file.add(
                "skins",
                "{'joints':[0,1,2,3,4],'inverseBindMatrices':%d}"
                        .formatted(file.floats("MAT4", binds.array())));
        for (int i = 0; i < scraps.length; i++) {
            rigid.append(scraps[i].bone() == RIGID ? "," + (6 + i) : "");
        }
        skeleton(file, rigid.toString());
        for (Scrap scrap : scraps) {
            addMesh(file, scrap, scrap.bone() == RIGID ? 0 : HEIGHTS[scrap.bone()]);
        }
        return ByteString.copyFrom(file.glb());
    }

    /**
     * For a second the hips rise by a metre, the head by another half, and a prop goes 2 m forward.
     */
    public static synchronized ByteString emote() {
        var file = new GltfFile();
        skeleton(file, "");
        int prop = addMesh(file, new Scrap("prop", "", RIGID), 0);
        file.add(
                "animations",
                "{'name':'Lift_Prop',%s}"
                        .formatted(tracks(file, Map.of(prop, new float[] {0, 0, 0, 0, 0, 2}))));
        file.add(
                "animations",
                "{'name':'Lift_Avatar',%s}"
                        .formatted(
                                tracks(
                                        file,
                                        Map.of(
                                                HIPS,
                                                new float[] {0, 100, 0, 0, 200, 0},
                                                HEAD,
                                                new float[] {0, 66.5f, 0, 0, 116.5f, 0}))));
        return ByteString.copyFrom(file.glb());
    }

    /** Empty for a material that is not one of these files'. */
    static synchronized String labelOf(Material material) {
        int number = Math.round(material.metallic() * 10_000);
        return number == 0 ? "" : LABELS.get(number - 1);
    }

    private static String tracks(GltfFile file, Map<Integer, float[]> moves) {
        var samplers = new ArrayList<String>();
        var channels = new ArrayList<String>();
        moves.forEach(
                (node, places) -> {
                    channels.add(
                            "{'sampler':%d,'target':{'node':%d,'path':'translation'}}"
                                    .formatted(samplers.size(), node));
                    samplers.add(
                            "{'input':%d,'output':%d}"
                                    .formatted(
                                            file.floats("SCALAR", 0, 1),
                                            file.floats("VEC3", places)));
                });
        return "'samplers':%s,'channels':%s".formatted(samplers, channels);
    }

    private static void skeleton(GltfFile file, String onHead) {
        file.add(
                "nodes",
                "{'name':'Avatar_Hips','translation':[0,100,0],'rotation':[0,0,1,0],'children':[1]}");
        file.add(
                "nodes",
                "{'name':'Avatar_Spine','translation':[0,-7,0],'rotation':[0,0,1,0],'children':[2,3]}");
        file.add(
                "nodes",
                "{'name':'Avatar_Head','translation':[0,66.5,0],'children':[4%s]}"
                        .formatted(onHead));
        file.add("nodes", "{'name':'Avatar_RightHandPinky3','translation':[0,39.7,0]}");
        file.add("nodes", "{'name':'Hair_springBone','translation':[0,10,0]}");
        file.add("nodes", "{'name':'Armature','scale':[0.01,0.01,0.01],'children':[0]}");
    }

    private static int addMesh(GltfFile file, Scrap scrap, float y) {
        if (!LABELS.contains(scrap.label())) {
            LABELS.add(scrap.label());
        }
        int material =
                file.add(
                        "materials",
                        "{'name':'%s','alphaMode':'%s','pbrMetallicRoughness':{'metallicFactor':%s}}"
                                .formatted(
                                        scrap.material(),
                                        scrap.label().contains("Mask") ? "BLEND" : "OPAQUE",
                                        (LABELS.indexOf(scrap.label()) + 1) / 1e4));
        String attributes = "'POSITION':" + file.floats("VEC3", 0, y, 0, 1, y, 0, 0, y + 1, 0);
        if (scrap.bone() != RIGID) {
            byte[] joints = new byte[12];
            Arrays.fill(joints, (byte) scrap.bone());
            attributes +=
                    ",'JOINTS_0':%d,'WEIGHTS_0':%d"
                            .formatted(
                                    file.accessor(file.view(joints, ""), 5121, "VEC4", 3, ""),
                                    file.floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0));
        }
        int mesh =
                file.add(
                        "meshes",
                        "{'primitives':[{'attributes':{%s},'material':%d}]}"
                                .formatted(attributes, material));
        return file.add(
                "nodes",
                "{'name':'%s','mesh':%d%s}"
                        .formatted(scrap.label(), mesh, scrap.bone() == RIGID ? "" : ",'skin':0"));
    }
}
