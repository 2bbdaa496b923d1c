package dev.plinth.api.scene;

import com.google.protobuf.ByteString;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: the wearables, emotes and profiles that are on offer in a realm. A failure is an {@code
 * IOException} whose message is for the user. Thread-safe; no method blocks.
 */
@ConsumerType
public interface Catalog {
    /** Whether there is a server to ask for items. Without one, none is found. */
    boolean hasItems(Realm realm);

    /** Those of these items that exist. A pointer is a URN without a token's id. */
    CompletionStage<List<Item>> items(Realm realm, List<String> pointers);

    /** Downloads one of an item's files. */
    CompletionStage<ByteString> file(Realm realm, ContentFile file, int maxBytes);

    /**
     * The JSON of the profile that a wallet has deployed. It is empty if there is none, or no
     * server to ask.
     *
     * @param address untrusted
     */
    CompletionStage<String> profile(Realm realm, String address);

    /**
     * A wearable or an emote. Immutable.
     *
     * @param pointers in lower case
     * @param metadata JSON; untrusted
     */
    record Item(List<String> pointers, SceneContent files, String metadata) {
        /** Copies the pointers. */
        public Item {
            pointers = List.copyOf(pointers);
        }
    }
}
