package dev.plinth.moduletools;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Builds a project's scene with esbuild alone. Packages come from the scene's node_modules if it
 * has them, and otherwise from the SDK in the installation. Types are not checked.
 */
final class SceneBuild {
    private SceneBuild() {}

    static void run(Project project, Toolchain tools) throws ToolException, IOException {
        tools.run(
                "esbuild",
                project.scene(),
                List.of(
                        "--bundle",
                        "--format=cjs",
                        "--target=es2020",
                        "--loader=ts",
                        "--sourcefile=entry.ts",
                        "--sourcemap=inline",
                        "--sources-content=false",
                        "--external:~system/*",
                        "--tsconfig=" + tools.file("tsconfig.json"),
                        "--define:document=undefined",
                        "--define:window=undefined",
                        "--define:DEBUG=true",
                        "--define:globalThis.DEBUG=true",
                        "--define:DCL_MAX_COMPOSITE_ENTITY=0",
                        "--log-level=warning",
                        "--log-override:import-is-undefined=silent",
                        "--outfile=" + script(project.scene().resolve("scene.json"))),
                Templates.read("entry.ts"));
    }

    private static String script(Path manifest) throws ToolException, IOException {
        try {
            return new ObjectMapper()
                    .readTree(Files.readAllBytes(manifest))
                    .path("main")
                    .asText("bin/index.js");
        } catch (JsonProcessingException e) {
            throw new ToolException(manifest + " is not valid JSON: " + e.getOriginalMessage());
        }
    }
}
