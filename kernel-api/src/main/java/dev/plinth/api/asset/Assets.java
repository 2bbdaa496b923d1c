package dev.plinth.api.asset;

import dev.plinth.api.model.Model;
import org.osgi.annotation.versioning.ProviderType;

/** One scene's assets. Frame thread only. */
@ProviderType
public interface Assets {
    /**
     * Returns the one handle for a scene file or a URL. Nothing is read until something is to be
     * drawn. A failure is logged once, with the source and the cause.
     */
    Asset<Image> image(String source);

    /**
     * As {@link #image}, for an image whose URL stands in a JSON document on the web.
     *
     * @param pointer a JSON Pointer to that URL, such as {@code /nft/image_url}
     */
    Asset<Image> linkedImage(String documentUrl, String pointer);

    /** Starts to load a scene file, off the frame. Files with the same bytes give one model. */
    Lease<Model> model(String path);

    /** Starts to load a scene file, and to decode the whole of it, off the frame. */
    Lease<Sound> sound(String path);

    /** Where an entity's video player shows its pictures. It is empty while there is none. */
    Video video(int entity);

    /**
     * Starts to load a scene file of any kind, so that a later use finds it ready. A file that is
     * no model or sound is only read, since nothing decodes an image before it is to be drawn.
     */
    Lease<?> preload(String path);

    /** As {@link #image}, for the picture of a wallet's face that its profile has. */
    Asset<Image> face(String address);
}
