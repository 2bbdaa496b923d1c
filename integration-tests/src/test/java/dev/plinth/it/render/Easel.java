package dev.plinth.it.render;

import com.sun.net.httpserver.HttpServer;
import dev.plinth.api.asset.Size;
import dev.plinth.it.Puppets;
import dev.plinth.it.Swaps;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A scene that shows one thing at a time before a black wall, a camera that faces it, and a web
 * server on loopback for its pictures. Scripts know the thing's entity as {@code it}.
 */
final class Easel implements AutoCloseable {
    private static final Size SIZE = new Size(200, 200);

    /** From here a picture is 4 m across at the entity, so a pixel is 2 cm. */
    private static final double DISTANCE = 2 / Math.tan(Math.toRadians(30));

    final TestEngine engine;
    final TestScene scene;
    final List<String> requests = new CopyOnWriteArrayList<>();
    final Puppets puppets;
    private final HttpServer server;
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    Easel(String quality) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(
                "/",
                exchange -> {
                    try (exchange) {
                        requests.add(exchange.getRequestURI().toString());
                        byte[] body = files.get(exchange.getRequestURI().toString());
                        exchange.sendResponseHeaders(
                                body == null ? 404 : 200, body == null ? -1 : body.length);
                        if (body != null) {
                            exchange.getResponseBody().write(body);
                        }
                    }
                });
        server.start();
        engine =
                Validated.engine()
                        .set("renderer.quality", quality)
                        .set("nft.service", url("/"))
                        .start();
        puppets = new Puppets(engine);
        scene = puppets.load();
        run(
                """
                state.wall = engine.addEntity()
                Transform.create(state.wall, { position: Vector3.create(8, 8, 13), scale: Vector3.create(16, 16, 1) })
                MeshRenderer.setPlane(state.wall)
                Material.setBasicMaterial(state.wall, { diffuseColor: Color4.Black() })
                """);
    }

    /** Replaces what is shown by a new entity, and runs a script on that. */
    Easel show(String script) {
        return run("""
        if (state.it) engine.removeEntityWithChildren(state.it)
        Transform.create(state.it = engine.addEntity(), { position: Vector3.create(8, 8, 8) })
        """)
                .run(script);
    }

    Easel run(String script) {
        puppets.run(scene, "const it = state.it\n" + script);
        return this;
    }

    Easel after(double seconds) {
        engine.step((int) Math.round(30 * seconds));
        return this;
    }

    Canvas photograph() {
        return photograph(new Vector3d(8, 8, 8), DISTANCE);
    }

    /** Looks north at a point, or south for a negative distance. */
    Canvas photograph(Vector3dc target, double distance) {
        engine.space().camera().position().set(target).sub(0, 0, distance);
        engine.space().camera().lookAt(target);
        return new Canvas(engine.capture(SIZE), 4 * Math.abs(distance) / DISTANCE / SIZE.width());
    }

    /** Puts a newer copy of a shipped bundle in its place. */
    void swap(String bundle) {
        Swaps.renew(engine, bundle);
    }

    String serve(String path, byte[] body) {
        files.put(path, body);
        return url(path);
    }

    /** Serves a PNG of flat tiles, given in rows from the top as ARGB. */
    String servePicture(String path, int columns, int... tiles) throws IOException {
        int side = 16;
        var picture =
                new BufferedImage(
                        side * columns, side * tiles.length / columns, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                picture.setRGB(x, y, tiles[y / side * columns + x / side]);
            }
        }
        var png = new ByteArrayOutputStream();
        ImageIO.write(picture, "png", png);
        return serve(path, png.toByteArray());
    }

    private String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    @Override
    public void close() {
        server.stop(0);
        Validated.closeInSilence(engine);
    }
}
