package dev.plinth.it.avatars;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.it.avatars.Dummies.Scrap;
import dev.plinth.it.realm.Deployment;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.testkit.TestEngine;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A realm on loopback that has a body, a face, shoes, and whatever else a test stocks. */
public final class Boutique implements AutoCloseable {
    public static final String BASE = "urn:decentraland:off-chain:base-avatars:";
    public static final String FEMALE = BASE + "BaseFemale";

    private static final ObjectMapper JSON = new ObjectMapper();

    public final LoopbackRealm realm = new LoopbackRealm();
    private final PngEncoder png;

    public Boutique(PngEncoder png) {
        this.png = png;
        realm.serve(
                "/about",
                LoopbackRealm.json(
                        "{'content': {'publicUrl': '%1$s/content'}, 'lambdas': {'publicUrl': '%1$s/lambdas/'}}"
                                .formatted(realm.url())));
        wearable(
                FEMALE,
                "body_shape",
                "",
                Stream.of(
                                "F_Head",
                                "F_uBody_BaseMesh",
                                "F_lBody_BaseMesh",
                                "F_Feet_BaseMesh",
                                "F_Hands_BaseMesh",
                                "F_Mask_Eyes",
                                "F_Mask_Eyebrows",
                                "F_Mask_Mouth")
                        .map(
                                node ->
                                        new Scrap(
                                                node,
                                                node.contains("Mask")
                                                        ? "AvatarMask_MAT"
                                                        : "AvatarSkin_MAT",
                                                node.contains("Hands")
                                                        ? Dummies.FINGER
                                                        : Dummies.HEAD))
                        .toArray(Scrap[]::new));
        wearable(BASE + "bun_shoes", "feet", "", new Scrap("bun_shoes", "", Dummies.HIPS));
        stock(
                BASE + "f_eyes_00",
                "data",
                "'category': 'eyes'",
                "Eyes.png",
                Map.of(
                        "Eyes.png",
                        picture("ffffffffffffffff"),
                        "Eyes_Mask.png",
                        picture("000000ffffffffff")));
        stock(
                BASE + "f_eyebrows_00",
                "data",
                "'category': 'eyebrows'",
                "Brows",
                Map.of("Brows.png", picture("ffffffff")));
    }

    /** One row of pixels, in hex. */
    public ByteString picture(String rgba) {
        return png.encode(new Image(new Size(rgba.length() / 8, 1), ByteString.fromHex(rgba)));
    }

    /** Takes further fields of its data, each after a comma. */
    public String wearable(String urn, String category, String more, Scrap... scraps) {
        return stock(
                urn,
                "data",
                "'category': '" + category + "'" + more,
                "female/Model.GLB",
                Map.of("female/model.glb", Dummies.wearable(scraps)));
    }

    /** Its JSON is written with single quotes. */
    public String stock(
            String urn,
            String section,
            String fields,
            String mainFile,
            Map<String, ByteString> files) {
        var content = new ArrayList<String>();
        files.forEach(
                (path, bytes) ->
                        content.add("{'file': '%s', 'hash': '%s'}".formatted(path, upload(bytes))));
        String pointer = urn.toLowerCase(Locale.ROOT);
        String entity =
"""
{'pointers': ['%s'], 'content': %s, 'metadata': {'i18n': [{'code': 'en', 'text': 'The %s'}], '%s': {%s,
  'representations': [{'bodyShapes': ['%s'], 'mainFile': '%s', 'contents': %s}]}}}
"""
                        .formatted(
                                pointer,
                                content,
                                urn.substring(urn.lastIndexOf(':') + 1),
                                section,
                                fields,
                                FEMALE,
                                mainFile,
                                files.keySet().stream().map(path -> "'" + path + "'").toList());
        try {
            realm.occupy(pointer, JSON.readTree(entity.replace('\'', '"')));
        } catch (JacksonException e) {
            throw new IllegalArgumentException(e);
        }
        return urn;
    }

    /** Returns the hash. */
    public String upload(ByteString bytes) {
        String hash = Deployment.cidOf(bytes);
        realm.serve(LoopbackRealm.pathOf(hash), LoopbackRealm.bytes(bytes));
        return hash;
    }

    /** Takes the fields of its avatar. */
    public void profile(String address, String name, String avatar) {
        realm.serve(
                "/lambdas/profiles/" + address,
                LoopbackRealm.json(
                        "{'avatars': [{'name': '%s', 'version': 3, 'avatar': {%s}}]}"
                                .formatted(name, avatar)));
    }

    /** A puppet scene in this realm, with an emote of its own. */
    public SceneDefinition scene(TestEngine engine) throws SceneLoadException {
        realm.deploy(
                new Deployment("Boutique", 0, 0)
                        .built("kernel-puppet")
                        .file("emotes/Lift_emote.glb", Dummies.emote())
                        .file("hat.glb", Dummies.wearable(new Scrap("hat", "", Dummies.HEAD))));
        return engine.service(Engine.class).resolve(realm.url()).getFirst();
    }

    @Override
    public void close() {
        realm.close();
    }
}
