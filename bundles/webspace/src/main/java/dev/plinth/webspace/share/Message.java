package dev.plinth.webspace.share;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.plinth.webspace.replica.Write;
import java.util.List;
import java.util.Map;

/** What players of one world tell each other. Every field is the sender's own claim. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Message.Hello.class, name = "hello"),
    @JsonSubTypes.Type(value = Message.Challenge.class, name = "challenge"),
    @JsonSubTypes.Type(value = Message.Proof.class, name = "challenge_response"),
    @JsonSubTypes.Type(value = Message.Ask.class, name = "ask"),
    @JsonSubTypes.Type(value = Message.Base.class, name = "base"),
    @JsonSubTypes.Type(value = Message.Writes.class, name = "writes"),
    @JsonSubTypes.Type(value = Message.Reaction.class, name = "reactji"),
    @JsonSubTypes.Type(value = Message.Upload.class, name = "upload_asset_request"),
    @JsonSubTypes.Type(value = Message.Uploaded.class, name = "upload_asset_complete"),
    @JsonSubTypes.Type(value = Message.Want.class, name = "want"),
    @JsonSubTypes.Type(value = Message.Copy.class, name = "copy")
})
sealed interface Message {
    /**
     * Presence, every second and at each change.
     *
     * @param document the digest of the edition that was opened
     * @param writes the digest of the sender's writes
     * @param selected an object's id, or empty
     */
    record Hello(
            String session,
            boolean writer,
            String document,
            long writes,
            String color,
            String selected)
            implements Message {}

    record Challenge(String challenge) implements Message {}

    record Proof(OwnerKey publicKey, String challengeSignature, String clientIdSignature)
            implements Message {}

    /** Asks for every write, and perhaps for the document under them. */
    record Ask(boolean base) implements Message {}

    record Base(Map<String, Map<String, String>> items) implements Message {}

    /** {@code lastSave} is as {@link Absence#lastSave} gives it, or empty for fresh writes. */
    record Writes(List<Write> writes, String lastSave) implements Message {}

    record Reaction(String emoji) implements Message {}

    /** Comes with the file. */
    record Upload(String id, String name) implements Message {}

    /** Has an address, or else a problem. */
    record Uploaded(String id, String src, String problem) implements Message {}

    record Want(String src) implements Message {}

    /** Comes with the file. */
    record Copy(String src) implements Message {}
}
