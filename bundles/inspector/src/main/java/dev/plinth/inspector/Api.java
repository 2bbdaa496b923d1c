package dev.plinth.inspector;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Services;
import dev.plinth.api.inspect.Instruments;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.text.Letters;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.joml.Vector3d;

/** The routes under {@code /api/}. Each runs on its request's thread. */
record Api(
        Watched watched,
        Recording recording,
        PlayerDriver driver,
        Services services,
        Bundles bundles) {
    Reply answer(String route, Query query) {
        return route.equals("GET screenshot") ? screenshot(query) : Reply.json(data(route, query));
    }

    private Object data(String route, Query query) {
        long since = query.whole("since").orElse(0L);
        return switch (route) {
            case "GET state" -> watched.ask(SpaceReport::of);
            case "GET entities" ->
                    watched.ask(
                            session -> new StoreReport(session).entities(scene(session, query)));
            case "GET components" ->
                    watched.ask(
                            session ->
                                    new StoreReport(session)
                                            .components(
                                                    scene(session, query),
                                                    query.whole("entity")
                                                            .orElseThrow(
                                                                    () ->
                                                                            Query.missing(
                                                                                    "entity"))));
            case "GET traffic" ->
                    watched.ask(
                            session ->
                                    TrafficReport.of(
                                            recording.traffic().since(since),
                                            query,
                                            new StoreReport(session)));
            case "GET console" -> recording.console().since(since);
            case "GET times" -> recording.timeline().samples().since(since);
            case "GET assets" -> watched.ask(SpaceReport::heaviestAssets);
            case "GET bundles" -> bundles.list();
            case "POST pause" -> setPaused(true);
            case "POST resume" -> setPaused(false);
            case "POST step" -> stateAfter(Instruments::step);
            case "POST move" -> stateAfter(session -> move(session, query));
            case "POST click" ->
                    stateAfter(
                            session ->
                                    driver.click(
                                            session, point(session, query, "at"), action(query)));
            default ->
                    throw new Refusal(
                            404, "there is no route " + route.replaceFirst(" ", " /api/"));
        };
    }

    private SpaceReport setPaused(boolean paused) {
        return watched.ask(
                session -> {
                    session.setPaused(paused);
                    return SpaceReport.of(session);
                });
    }

    private SpaceReport stateAfter(Function<Instruments, CompletionStage<Void>> work) {
        return watched.await(
                session -> work.apply(session).thenApply(_ -> SpaceReport.of(session)));
    }

    private CompletionStage<Void> move(Instruments session, Query query) {
        Optional<Vector3d> feet = point(session, query, "to");
        Optional<Vector3d> target = point(session, query, "lookAt");
        if (feet.isEmpty() && target.isEmpty()) {
            throw Query.missing("to or lookAt");
        }
        return driver.move(session, feet, target);
    }

    private Reply screenshot(Query query) {
        Optional<Size> size = query.size("size");
        Image image =
                watched.await(
                        session ->
                                session.space()
                                        .capture(size.orElse(session.space().viewport().size())));
        PngEncoder encoder =
                services.find(PngEncoder.class)
                        .orElseThrow(() -> new Refusal(503, "no installed bundle writes PNG"));
        return new Reply("image/png", encoder.encode(image));
    }

    /** The scene that is named by id or name, or else the first. */
    private static Scene scene(Instruments session, Query query) {
        Optional<String> wanted = query.text("scene");
        return session.space().scenes().stream()
                .filter(
                        scene ->
                                wanted.map(
                                                text ->
                                                        text.equals(scene.definition().id())
                                                                || text.equals(
                                                                        scene.definition().name()))
                                        .orElse(true))
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "no such scene is loaded"));
    }

    /** In world space, from metres from the scene's base. */
    private static Optional<Vector3d> point(Instruments session, Query query, String name) {
        return query.point(name)
                .map(
                        point ->
                                point.add(
                                        scene(session, query)
                                                .definition()
                                                .manifest()
                                                .base()
                                                .corner()));
    }

    private static InputAction action(Query query) {
        String wanted = "IA_" + Letters.upper(query.text("action").orElse("pointer"));
        return Arrays.stream(InputAction.values())
                .filter(action -> action.name().equals(wanted) && action != InputAction.IA_ANY)
                .findFirst()
                .orElseThrow(
                        () ->
                                new Refusal(
                                        400,
                                        "action takes an input action such as pointer, primary or secondary"));
    }
}
