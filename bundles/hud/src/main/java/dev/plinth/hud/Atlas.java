package dev.plinth.hud;

import decentraland.sdk.components.MapPin.PBMapPin;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws the land around a place from above, with north up. */
final class Atlas {
    private static final int MAX_PINS = 200;
    private static final int MAX_TITLE = 60;
    private static final float PIN = 16;
    private static final Color GROUND = Color.ofSrgb(0.11f, 0.15f, 0.14f, 1);
    private static final Color GRID = Color.ofSrgb(0.17f, 0.22f, 0.21f, 1);
    private static final Color KNOWN = Color.ofSrgb(0.25f, 0.29f, 0.36f, 1);
    private static final Color LOADED = Color.ofSrgb(0.33f, 0.42f, 0.56f, 1);
    private static final Color FAILED = Color.ofSrgb(0.55f, 0.25f, 0.25f, 1);

    private final Space space;
    private final Services services;
    private final Guests guests;

    /**
     * A part of the land on a part of the screen.
     *
     * @param east the middle of that land, in parcels
     * @param zoom points in a parcel
     */
    record Window(Rect area, double east, double north, float zoom) {
        float x(double parcels) {
            return area.x() + area.width() / 2 + (float) (parcels - east) * zoom;
        }

        float y(double parcels) {
            return area.y() + area.height() / 2 - (float) (parcels - north) * zoom;
        }

        Rect of(Parcel parcel) {
            return new Rect(x(parcel.x()), y(parcel.y() + 1.0), zoom, zoom);
        }

        Parcel at(float x, float y) {
            return new Parcel(
                    (int) Math.floor(east + (x - x(east)) / zoom),
                    (int) Math.floor(north - (y - y(north)) / zoom));
        }

        boolean shows(Rect part) {
            Rect seen = part.within(area);
            return seen.width() > 0 && seen.height() > 0;
        }
    }

    Atlas(Space space, Services services, Guests guests) {
        this.space = space;
        this.services = services;
        this.guests = guests;
    }

    Window aroundPlayer(Rect area, float zoom) {
        Vector3dc feet = space.player().position();
        return new Window(area, feet.x() / Parcel.SIZE, feet.z() / Parcel.SIZE, zoom);
    }

    /** The title of a pin or a scene on a parcel, as far as one is known. */
    Optional<String> describe(Parcel parcel) {
        Stream<String> pins =
                pins().map(Map.Entry::getValue)
                        .filter(pin -> parcelOf(pin).equals(parcel))
                        .map(
                                pin ->
                                        pin.getDescription().isBlank()
                                                ? pin.getTitle()
                                                : pin.getTitle() + ": " + pin.getDescription());
        return Stream.concat(pins, titleAt(parcel).stream())
                .map(it -> Theme.brief(it, 3 * MAX_TITLE))
                .findFirst();
    }

    Optional<String> titleAt(Parcel parcel) {
        return Stream.concat(space.scenes().stream().map(Scene::definition), known())
                .filter(scene -> scene.standsOn(parcel))
                .findFirst()
                .map(Atlas::titleOf);
    }

    static String titleOf(SceneDefinition scene) {
        String title = scene.manifest().title();
        return Theme.brief(title.isBlank() ? scene.name() : title, MAX_TITLE);
    }

    void draw(Gui gui, Window window) {
        gui.fill(window.area(), GROUND, 0);
        gui.clipped(
                window.area(),
                () -> {
                    grid(gui, window);
                    known().forEach(scene -> parcels(gui, window, scene, KNOWN));
                    for (Scene scene : space.scenes()) {
                        parcels(
                                gui,
                                window,
                                scene.definition(),
                                scene.state().failed() ? FAILED : LOADED);
                    }
                    pins().forEach(pin -> pin(gui, window, pin.getKey(), pin.getValue()));
                    for (Avatar other : Crowd.of(space).avatars()) {
                        mark(gui, window, other.pose().position(), 2.5f, Theme.FRIEND);
                    }
                    player(gui, window);
                });
    }

    private Stream<SceneDefinition> known() {
        return Whereabouts.of(space).worlds().stream().flatMap(world -> world.streamed().stream());
    }

    private Stream<Map.Entry<Guest, PBMapPin>> pins() {
        return guests.all().stream()
                .flatMap(
                        guest ->
                                IntStream.range(0, guest.pins.size())
                                        .mapToObj(i -> Map.entry(guest, guest.pins.value(i))))
                .limit(MAX_PINS);
    }

    private static Parcel parcelOf(PBMapPin pin) {
        return new Parcel(
                (int) Math.floor(pin.getPosition().getX()),
                (int) Math.floor(pin.getPosition().getY()));
    }

    private static void grid(Gui gui, Window window) {
        Rect area = window.area();
        Rect first = window.of(window.at(area.x(), area.y()));
        for (int i = 1; i <= area.width() / window.zoom() + 1; i++) {
            gui.fill(new Rect(first.x() + i * window.zoom(), area.y(), 1, area.height()), GRID, 0);
        }
        for (int i = 1; i <= area.height() / window.zoom() + 1; i++) {
            gui.fill(new Rect(area.x(), first.y() + i * window.zoom(), area.width(), 1), GRID, 0);
        }
    }

    private static void parcels(Gui gui, Window window, SceneDefinition scene, Color color) {
        if (scene.manifest().portable()) {
            return;
        }
        for (Parcel parcel : scene.manifest().parcels()) {
            Rect square = window.of(parcel);
            if (window.shows(square)) {
                gui.fill(square.inset(1, 1, 0, 0), color, 0);
            }
        }
    }

    private void pin(Gui gui, Window window, Guest guest, PBMapPin pin) {
        float size = PIN * (pin.getIconSize() > 0 ? Math.clamp(pin.getIconSize(), 0.5f, 3) : 1);
        Rect icon = Gui.centred(window.of(parcelOf(pin)), size, size);
        if (window.shows(icon)) {
            Optional<Texture> texture =
                    guest.texture(pin.getTexture(), services)
                            .filter(it -> it.image().value().isPresent());
            if (texture.isPresent()) {
                gui.picture(icon, texture.get());
            } else {
                gui.dot(icon.x() + size / 2, icon.y() + size / 2, size / 3, Theme.WARNING);
            }
        }
    }

    /** A dot, with a trail of smaller ones where the camera faces. */
    private void player(Gui gui, Window window) {
        Vector3dc feet = space.player().position();
        Vector3d ahead = space.camera().rotation().transform(new Vector3d(0, 0, 1)).mul(1, 0, 1);
        if (ahead.lengthSquared() > 0) {
            ahead.normalize(Parcel.SIZE / window.zoom());
            mark(gui, window, new Vector3d(feet).fma(7, ahead), 2.2f, Color.WHITE);
            mark(gui, window, new Vector3d(feet).fma(11, ahead), 1.4f, Color.WHITE);
        }
        mark(gui, window, feet, 5, Color.WHITE);
        mark(gui, window, feet, 3.5f, Theme.ACCENT);
    }

    private static void mark(Gui gui, Window window, Vector3dc place, float radius, Color color) {
        float x = window.x(place.x() / Parcel.SIZE);
        float y = window.y(place.z() / Parcel.SIZE);
        if (window.area().contains(x, y)) {
            gui.dot(x, y, radius, color);
        }
    }
}
