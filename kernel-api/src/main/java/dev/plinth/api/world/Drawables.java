package dev.plinth.api.world;

import dev.plinth.api.quad.Decoration;
import dev.plinth.api.render.Light;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import java.util.function.UnaryOperator;
import org.osgi.annotation.versioning.ProviderType;

/** What a scene's entities look like. An entity is drawn if it has a mesh and is visible. */
@ProviderType
public interface Drawables {
    /** Entities that share a mesh object and equal textures are drawn together. */
    void setMesh(int entity, Mesh mesh);

    /** Takes an entity's mesh away. */
    void clearMesh(int entity);

    /** Without one, an entity has {@link Material#DEFAULT}. */
    void setMaterial(int entity, Material material);

    /** Gives an entity the default material again. */
    void clearMaterial(int entity);

    /**
     * Adds something to what an entity shows while it is visible. Each system has one place on an
     * entity, so this replaces only the caller's own decoration.
     */
    void setDecoration(int entity, Decoration decoration);

    /** Takes the caller's decoration away. */
    void clearDecoration(int entity);

    /** Makes an entity give light, whether or not it is visible. */
    void setLight(int entity, Light light);

    /** Puts an entity's light out. */
    void clearLight(int entity);

    /**
     * Moves the texture of an entity's material, if it has one, until that material is next set.
     */
    void adjustUv(int entity, UnaryOperator<Material.UvTransform> adjustment);

    /**
     * Shows or hides an entity. One with no rule of its own follows its nearest ancestor whose rule
     * propagates, and is otherwise visible.
     */
    void setVisibility(int entity, boolean visible, boolean propagates);

    /** Takes an entity's own rule away. */
    void clearVisibility(int entity);

    /** Whether the rules, its own and its ancestors', leave an entity visible. */
    boolean visible(int entity);
}
