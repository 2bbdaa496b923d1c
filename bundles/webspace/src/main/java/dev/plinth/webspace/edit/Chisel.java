package dev.plinth.webspace.edit;

import com.google.protobuf.ByteString;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.replica.Items;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2f;

/** Changes the cells of the selected voxel model. Frame thread only. */
public final class Chisel {
    /** What a click does. */
    public enum Stroke {
        ADD,
        ERASE,
        PAINT
    }

    private static final int STEPS_IN_A_CELL = 16;

    private final Editor editor;
    private final Creator creator;
    private final Set<String> copying = new HashSet<>();
    private Stroke stroke = Stroke.ADD;
    private Rgba color = Rgba.of(0xffa94d);

    public Chisel(Editor editor, Creator creator) {
        this.editor = editor;
        this.creator = creator;
    }

    public Stroke stroke() {
        return stroke;
    }

    public void setStroke(Stroke chosen) {
        stroke = chosen;
    }

    public Rgba color() {
        return color;
    }

    public void setColor(Rgba chosen) {
        color = chosen;
    }

    /** The selection's grid, if it is a voxel model that has loaded. */
    public Optional<VoxelGrid> grid() {
        return editor.selection()
                .flatMap(
                        object ->
                                object.content() instanceof Content.Voxels(String src)
                                        ? editor.stage().voxels(src)
                                        : Optional.empty());
    }

    /** The cell that a click would change. */
    public Optional<VoxelCell> target(Ray ray) {
        return grid().flatMap(
                        grid ->
                                ray.span(editor.selected().id(), editor.stage())
                                        .flatMap(
                                                span ->
                                                        march(
                                                                grid,
                                                                ray.inside(editor.placement()),
                                                                span)));
    }

    public void strike(VoxelCell cell) {
        set(cell, stroke == Stroke.ERASE ? Optional.empty() : Optional.of(color));
    }

    public void set(VoxelCell cell, Optional<Rgba> filling) {
        editor.requireRightToObjects();
        WorldObject object = editor.unlocked();
        if (!(object.content() instanceof Content.Voxels(String src)) || grid().isEmpty()) {
            throw new Refusal("Select a voxel model that has loaded");
        }
        if (!cell.fits()) {
            throw new Refusal("A model is at most " + VoxelCell.MAX_SIDE + " voxels wide");
        }
        VoxelGrid grid = grid().orElseThrow();
        Optional<Rgba> before = grid.colorAt(cell);
        if (before.equals(filling)) {
            return;
        }
        if (Items.isCarvable(src)) {
            editor.apply(Items.voxel(src, cell, before), Items.voxel(src, cell, filling));
        } else if (copying.add(object.id())) {
            // The edit goes into a copy in the world's own folder.
            var copy = ByteString.copyFromUtf8(grid.svox());
            creator.then(
                    editor.party()
                            .uploads()
                            .add("model.svox", copy)
                            .whenComplete((_, _) -> copying.remove(object.id())),
                    src,
                    own ->
                            editor.apply(
                                    List.of(
                                            new Edit(object.id(), Fields.SRC, own),
                                            new Edit(object.id(), "@type", "model/vnd.svox"),
                                            Items.voxel(own, cell, filling)),
                                    ""));
        }
    }

    private Optional<VoxelCell> march(VoxelGrid grid, Ray local, Vector2f span) {
        float step = VoxelGrid.METRES / STEPS_IN_A_CELL / local.aim().length();
        float from = Math.max(0, span.x - step);
        VoxelCell before = grid.cellAt(local.at(from));
        int steps =
                (int) Math.min((span.y - from) / step, 2 * VoxelCell.MAX_SIDE * STEPS_IN_A_CELL);
        for (int i = 1; i <= steps; i++) {
            VoxelCell cell = grid.cellAt(local.at(from + i * step));
            if (grid.colorAt(cell).isPresent()) {
                return Optional.of(stroke == Stroke.ADD ? before : cell);
            }
            before = cell;
        }
        return Optional.empty();
    }
}
