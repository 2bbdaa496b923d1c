package dev.plinth.renderer.quad;

import dev.plinth.api.quad.Assembly;
import dev.plinth.api.quad.Panel;
import dev.plinth.api.quad.Particles;
import dev.plinth.api.render.Layer;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.scene.Camera;
import dev.plinth.renderer.scene.Contributor;
import dev.plinth.renderer.scene.Shot;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Adds a view's panels, particles, lines and sheets to each frame. */
public final class Quads implements Contributor {
    private final Fields fields;
    private final Panels panels;
    private final Clouds clouds = new Clouds();
    private final Sheets sheets;

    public Quads(Lifetime lifetime, Device device) {
        fields = lifetime.own(new Fields(device));
        panels = new Panels(fields);
        sheets = new Sheets(fields);
    }

    @Override
    public void contribute(Shot shot) {
        fields.beginFrame(shot.frame());
        panels.beginFrame();
        clouds.beginFrame();
        Camera camera = shot.camera();
        // The nearest first, since they have the first claim on a frame's time and particles.
        record Lot(Layer layer, Site site) {}
        List<Lot> lots =
                shot.view().layers().stream()
                        .map(
                                layer ->
                                        new Lot(
                                                layer,
                                                new Site(layer.origin(), layer.bounds(), camera)))
                        .filter(lot -> lot.site().seenBy(camera))
                        .sorted(Comparator.comparingDouble(lot -> lot.site().distance()))
                        .toList();
        for (Lot lot : lots) {
            Site site = lot.site();
            lot.layer()
                    .forEachDecoration(
                            (matrix, decoration) -> {
                                switch (decoration) {
                                    case Panel panel -> panels.add(shot, site, matrix, panel);
                                    case Particles particles -> clouds.add(shot, site, particles);
                                    case Assembly _ -> {}
                                }
                            });
        }
        shot.view()
                .forEachLoosePanel(
                        (origin, matrix, panel) ->
                                panels.add(
                                        shot,
                                        new Site(origin, Optional.empty(), camera),
                                        matrix,
                                        panel));
        Wires.add(shot);
        sheets.add(shot);
    }
}
