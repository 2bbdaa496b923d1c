package dev.plinth.it.compatibility.module;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.sdk.components.Billboard.PBBillboard;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Lease;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Inbox;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.comms.Receiver;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.model.Model;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * A third party's module, with a part for each common extension point. Each release's build of it
 * is kept in {@code compatibility}, and {@code ReleasedModuleTest} runs those, not this source.
 */
public final class Lighthouse {
    private static final String KEEPER = "0x00000000000000000000000000000000000000ee";
    private static final int LAMP = 600;
    private static final StateKey<Inbox> INBOX =
            new StateKey<>("com.example.lighthouse.inbox", () -> new Inbox("signals", 8, 1024));

    private Lighthouse() {}

    /** Opens {@code lighthouse:FOLDER}, which has a script and a model but no scene.json. */
    @Component
    public static final class Source implements WorldSource {
        private static final String SCHEME = "lighthouse:";

        @Override
        public boolean accepts(String target) {
            return target.startsWith(SCHEME);
        }

        @Override
        public List<SceneDefinition> open(String target) {
            Path folder = Path.of(target.substring(SCHEME.length()));
            String base = folder.toUri().toString();
            List<ContentFile> files =
                    Stream.of("main.js", "lamp.txt")
                            .map(name -> new ContentFile(name, name, folder.resolve(name).toUri()))
                            .toList();
            return List.of(
                    new SceneDefinition(
                            "lighthouse",
                            "lighthouse",
                            SceneManifest.builder(new Parcel(0, 0)).main("main.js").build(),
                            new SceneContent(base, files),
                            new Realm("LocalPreview", base, 0, "offline:offline", true)));
        }
    }

    /** Lets a script signal to the room, and read what came back. */
    @Component
    @ModuleName("Lighthouse")
    public static final class Signals implements KernelModule, Receiver {
        private final Services services;

        @Activate
        public Signals(@Reference Services services) {
            this.services = services;
        }

        @Override
        public void export(Exports exports) {
            exports.rpc("signal", Map.class, this::signal);
            exports.rpc(
                    "heard",
                    Map.class,
                    (scene, _) ->
                            Map.of(
                                    "texts",
                                    scene.kept(INBOX).drain().stream()
                                            .map(message -> message.payload().toStringUtf8())
                                            .toList()));
        }

        private Object signal(Scene scene, Map<?, ?> request) {
            if (!(request.get("text") instanceof String text)) {
                throw new Rejection("a signal needs a text");
            }
            services.find(Comms.class)
                    .orElseThrow()
                    .send(scene, Channel.BINARY, ByteString.copyFromUtf8(text), List.of());
            return Map.of();
        }

        @Override
        public void receive(Scene scene, Channel channel, PeerMessage message) {
            if (message.sender().equals(KEEPER)) {
                scene.kept(INBOX).add(scene, message);
            }
        }
    }

    /** A room whose keeper repeats every signal. */
    @Component
    public static final class Echo implements Transport {
        @Override
        public String name() {
            return "lighthouse";
        }

        @Override
        public Link open(Ticket ticket, RoomListener room) {
            room.connected();
            room.joined(KEEPER);
            return new Link() {
                @Override
                public void send(Packet packet, boolean reliable, List<String> recipients) {
                    if (packet.hasScene()) {
                        room.received(KEEPER, packet);
                    }
                }

                @Override
                public void close() {
                    room.left(KEEPER);
                }
            };
        }
    }

    /** Reads the word "lamp" as a model of one black triangle. */
    @Component
    public static final class Decoder implements AssetDecoder<Model> {
        @Override
        public Class<Model> type() {
            return Model.class;
        }

        @Override
        public boolean accepts(ByteString content) {
            return content.equals(ByteString.copyFromUtf8("lamp"));
        }

        @Override
        public Model decode(ByteString content) {
            float[] vertices = new float[3 * Mesh.STRIDE];
            vertices[Mesh.STRIDE + 1] = 1;
            vertices[2 * Mesh.STRIDE] = 1;
            var root =
                    new Model.Node(
                            "lamp",
                            Model.NONE,
                            new Vector3f(),
                            new Quaternionf(),
                            new Vector3f(1),
                            Model.NONE,
                            List.of(),
                            Map.of());
            var part =
                    new Model.Part(
                            "glass",
                            0,
                            new Mesh(vertices, new int[] {0, 1, 2}),
                            Material.DEFAULT.withBase(Color.BLACK, null));
            return new Model(List.of(root), List.of(part), List.of(), List.of());
        }
    }

    /** Puts the lamp up once it has loaded, and gives it a component of the protocol's. */
    @Component
    public static final class Tower implements ComponentSystem {
        @Override
        public List<ComponentType<?>> provides() {
            return List.of();
        }

        @Override
        public void attach(SceneWorld world) {
            Lease<Model> lamp = world.assets().model("lamp.txt");
            world.on(
                    Phase.ANIMATE,
                    0,
                    _ ->
                            lamp.value()
                                    .filter(_ -> world.models().shown(LAMP).isEmpty())
                                    .ifPresent(model -> raise(world, model)));
        }

        private static void raise(SceneWorld world, Model model) {
            world.transforms()
                    .place(LAMP, new Vector3f(8, 12, 8), new Quaternionf(), new Vector3f(1), 0);
            world.models().show(LAMP, model, new BitSet());
            world.put(
                    ComponentType.of(PBBillboard.getDefaultInstance()),
                    LAMP,
                    PBBillboard.getDefaultInstance());
        }
    }

    /** {@code plinth lighthouse TEXT} sets what the window's title then says. */
    @Component
    public static final class Sign implements Command, SpaceSystem {
        private static final String SETTING = "lighthouse.sign";

        private final Settings settings;

        @Activate
        public Sign(@Reference Settings settings) {
            this.settings = settings;
        }

        @Override
        public String name() {
            return "lighthouse";
        }

        @Override
        public String summary() {
            return "Paint the sign";
        }

        @Override
        public int run(List<String> arguments) {
            settings.override(SETTING, String.join(" ", arguments));
            return SUCCESS;
        }

        @Override
        public void update(Space space, Frame frame) {
            settings.text(SETTING).ifPresent(space.viewport()::note);
        }
    }
}
