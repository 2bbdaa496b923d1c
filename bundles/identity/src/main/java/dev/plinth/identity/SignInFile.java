package dev.plinth.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.engine.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SignatureException;
import java.util.Optional;

/** Where the one sign-in is kept. */
record SignInFile(Path path) {
    private static final int VERSION = 1;
    private static final String REMEDY =
            "\"plinth login\" replaces it, and \"plinth logout\" deletes it";

    static SignInFile in(Settings settings) {
        return new SignInFile(settings.dataFolder().resolve("identities").resolve("wallet.json"));
    }

    /** Empty if nobody has signed in. One that has expired is returned. */
    Optional<SignIn> read() throws IOException {
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        JsonNode content = KeyFile.read(path, VERSION, REMEDY);
        try {
            return Optional.of(
                    SignIn.of(
                            content.path("authChain"),
                            content.path("privateKey").asText(),
                            content.path("name").asText("")));
        } catch (SignatureException e) {
            throw new IOException(path + " is damaged: " + e.getMessage() + "; " + REMEDY, e);
        }
    }

    String describe(IOException failure) {
        return KeyFile.describe(path, failure);
    }

    void write(SignIn signIn) throws IOException {
        var json = new ObjectMapper();
        ObjectNode content =
                json.createObjectNode()
                        .put("version", VERSION)
                        .put("name", signIn.name())
                        .put("privateKey", signIn.key().revealSecret());
        content.set("authChain", json.valueToTree(signIn.chain()));
        PrivateFiles.replace(path, (content.toPrettyString() + "\n").getBytes(UTF_8));
    }
}
