package dev.plinth.it.avatars;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.player.EmoteWheel;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.render.Deformation;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.it.Puppets;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One engine and one boutique for a class, and a fresh puppet scene for each test. */
final class Catwalk
        implements BeforeAllCallback, AfterAllCallback, BeforeEachCallback, AfterEachCallback {
    static final String ME = "0x" + "a1".repeat(20);

    private static final String HELPERS =
"""
state.at = (x, y, z, more) => {
  const entity = state.last = engine.addEntity()
  Transform.create(entity, {position: {x, y, z}, ...more})
  return entity
}
state.npc = (shape, x = 4) => (AvatarShape.create(state.at(x, 0, 8), {id: 'npc', wearables: [], emotes: [], ...shape}), state.last)
state.actions = globalThis.require('~system/RestrictedActions')
state.me = engine.PlayerEntity
state.entityOf = (address) => [...engine.getEntitiesWith(PlayerIdentityData)].find(([, id]) => id.address === address)[0]
""";

    TestEngine engine;
    Boutique boutique;
    TestScene scene;
    SceneWorld world;
    private final boolean online;
    private Puppets puppets;
    private SceneDefinition definition;

    /** A mesh as a renderer gets it, and where its first vertex ends up in the world. */
    record Drawn(String label, Material material, Vector3dc origin, Vector3f first) {}

    /** Takes whether the scene is in the boutique's realm, rather than in a folder. */
    Catwalk(boolean online) {
        this.online = online;
    }

    @Override
    public void beforeAll(ExtensionContext context) throws SceneLoadException {
        engine = TestEngine.builder().without("dev.plinth.free-camera").start();
        puppets = new Puppets(engine);
        boutique = new Boutique(engine.service(PngEncoder.class));
        definition = online ? boutique.scene(engine) : engine.definition("kernel-puppet");
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        engine.space().player().position().set(8, 0, 8);
        engine.space().player().rotation().identity();
        crowd().setLocal(Profile.of(Profile.unknown(ME).user()));
        enter();
    }

    /** Has comms plan its rooms anew. */
    void reenter() {
        engine.unload(scene);
        engine.step(1);
        enter();
    }

    private void enter() {
        scene = puppets.running(engine.load(definition));
        world = engine.worldOf(scene);
        run(HELPERS);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List.copyOf(crowd().avatars()).forEach(crowd()::remove);
        engine.service(EmoteWheel.class).stop(engine.space());
        engine.unload(scene);
        engine.step(8);
        assertThat(look())
                .as("what is left of a scene that has gone")
                .allMatch(drawn -> drawn.origin().equals(engine.space().player().position()));
    }

    @Override
    public void afterAll(ExtensionContext context) {
        engine.close();
        boutique.close();
    }

    Crowd crowd() {
        return Crowd.of(engine.space());
    }

    Avatar visitor(Profile profile, double x) {
        var avatar = new Avatar(profile);
        avatar.pose().position().set(x, 0, 8);
        crowd().add(avatar);
        engine.step(3);
        return avatar;
    }

    List<String> run(String code) {
        return puppets.run(scene, "with (state) { " + code + " }");
    }

    String eval(String expression) {
        return run("console.log(JSON.stringify(" + expression + "))").getLast();
    }

    /** What is drawn once all that a first look asks for has loaded. */
    List<Drawn> dressed() {
        look();
        engine.step(2);
        return look();
    }

    List<String> labels() {
        return dressed().stream().map(Drawn::label).toList();
    }

    Drawn one(String label) {
        return look().stream()
                .filter(drawn -> drawn.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    List<Drawn> look() {
        var drawn = new ArrayList<Drawn>();
        ((View) engine.space())
                .forEachDrawable(
                        new View.Visitor() {
                            @Override
                            public void visit(
                                    Vector3dc origin,
                                    Matrix4x3fc matrix,
                                    Mesh mesh,
                                    Material material) {
                                Vector3f first =
                                        matrix.transformPosition(
                                                new Vector3f(
                                                        mesh.vertices().get(0),
                                                        mesh.vertices().get(1),
                                                        mesh.vertices().get(2)));
                                drawn.add(
                                        new Drawn(
                                                Dummies.labelOf(material),
                                                material,
                                                origin,
                                                first.add(new Vector3f().set(origin))));
                            }

                            @Override
                            public void visitDeformed(
                                    Vector3dc origin,
                                    Matrix4x3fc matrix,
                                    Mesh mesh,
                                    Material material,
                                    Deformation deformation) {
                                var placed = new Matrix4x3f(matrix);
                                if (mesh.joints() > 0) {
                                    float[] joint = new float[12];
                                    deformation
                                            .joints()
                                            .get(12 * (int) mesh.influences().get(0), joint);
                                    placed.mul(new Matrix4x3f().set(joint));
                                }
                                visit(origin, placed, mesh, material);
                            }
                        });
        return drawn;
    }

    /** The X of each avatar that is drawn. */
    List<Double> avatars() {
        return look().stream().map(drawn -> drawn.origin().x()).distinct().toList();
    }

    /** The quads of each name tag that has any, by its avatar's X. */
    Map<Double, List<Quad>> tags() {
        var tags = new HashMap<Double, List<Quad>>();
        ((View) engine.space())
                .forEachLoosePanel((origin, _, panel) -> tags.put(origin.x(), panel.quads()));
        tags.values().removeIf(List::isEmpty);
        return tags;
    }

    Vector3f placeOf(String entity) {
        return world.transforms()
                .matrix(Integer.parseInt(eval(entity)))
                .getTranslation(new Vector3f());
    }

    static void assertNear(Vector3fc actual, double x, double y, double z, double metres) {
        assertThat((double) actual.distance((float) x, (float) y, (float) z))
                .as("from %s", actual)
                .isLessThan(metres);
    }
}
