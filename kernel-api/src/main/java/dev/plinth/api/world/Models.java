package dev.plinth.api.world;

import dev.plinth.api.model.ClipTime;
import dev.plinth.api.model.Model;
import dev.plinth.api.render.Material;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4x3fc;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The models on a scene's entities. One system shows a model, another poses it and a third repaints
 * it, in any order: a pose and a repainting count only while their model is the one shown.
 */
@ProviderType
public interface Models {
    /** Shows a model on an entity, without the parts at these indices. */
    void show(int entity, Model model, BitSet hiddenParts);

    /** Takes an entity's model away. */
    void clear(int entity);

    /** The entity's model, if it shows one. */
    Optional<Model> shown(int entity);

    /** Visits each entity that shows a model. */
    void forEachShown(ComponentObserver.Changed<Model> visitor);

    /** Changes whenever a model is shown or cleared. */
    long revision();

    /** Poses a model. The clips are sampled only if something needs the result. */
    void pose(int entity, Model model, List<ClipTime> clips);

    /** Returns an entity's model to its rest pose. */
    void clearPose(int entity);

    /** Draws the parts at these indices with other materials. */
    void repaint(int entity, Model model, Map<Integer, Material> materials);

    /** Gives an entity's model its own materials again. */
    void clearRepainting(int entity);

    /**
     * From a node of the shown model, as it is posed, to its entity's space. Valid until the world
     * next changes.
     *
     * @throws IllegalStateException if the entity shows no model
     */
    Matrix4x3fc nodeMatrix(int entity, int node);
}
