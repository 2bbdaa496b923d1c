package dev.plinth.moduletools;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.ExtensionRegistry;
import decentraland.sdk.components.common.Id;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a project's .proto files into Java for the bundle, and TypeScript for its scene. */
final class Protos {
    private final Project project;
    private final Toolchain tools;
    private final Path work;
    private Snapshot compiled = new Snapshot(Map.of());

    Protos(Project project, Toolchain tools, Path work) {
        this.project = project;
        this.tools = tools;
        this.work = work;
    }

    Path javaFolder() {
        return work.resolve("java");
    }

    /** Does nothing while the files are as they were. */
    void update() throws ToolException, IOException {
        Snapshot now = Snapshot.of(List.of(project.protos()));
        if (now.equals(compiled)) {
            return;
        }
        compiled = new Snapshot(Map.of());
        Folders.emptied(javaFolder());
        List<String> names =
                Folders.files(project.protos(), ".proto").stream()
                        .map(file -> project.protos().relativize(file).toString())
                        .map(name -> name.replace(File.separatorChar, '/'))
                        .toList();
        if (!names.isEmpty()) {
            Map<String, FileDescriptor> files = compile(names);
            for (String name : names) {
                writeSceneHalf(requireNonNull(files.get(name)));
            }
        }
        compiled = now;
    }

    private Map<String, FileDescriptor> compile(List<String> names)
            throws ToolException, IOException {
        Path descriptors = work.resolve("descriptors");
        var arguments =
                new ArrayList<>(
                        List.of(
                                "--proto_path=.",
                                "--proto_path=" + tools.file("proto"),
                                "--java_out=" + javaFolder(),
                                "--include_imports",
                                "--descriptor_set_out=" + descriptors));
        names.forEach(name -> arguments.add("./" + name));
        tools.run("protoc", project.protos(), arguments, "");

        var extensions = ExtensionRegistry.newInstance();
        extensions.add(Id.ecsComponentId);
        var files = new HashMap<String, FileDescriptor>();
        // protoc lists a file after those that it imports.
        for (FileDescriptorProto file :
                FileDescriptorSet.parseFrom(Files.readAllBytes(descriptors), extensions)
                        .getFileList()) {
            FileDescriptor[] imports =
                    file.getDependencyList().stream()
                            .map(files::get)
                            .toArray(FileDescriptor[]::new);
            try {
                files.put(file.getName(), FileDescriptor.buildFrom(file, imports));
            } catch (DescriptorValidationException e) {
                throw new ToolException(file.getName() + ": " + e.getMessage());
            }
        }
        return files;
    }

    private void writeSceneHalf(FileDescriptor file) throws ToolException, IOException {
        if (project.hasScene() && file.getOptions().hasExtension(Id.ecsComponentId)) {
            String name = Path.of(file.getName()).getFileName().toString();
            Folders.write(
                    project.generated().resolve(name.replaceFirst("proto$", "gen.ts")),
                    SceneSchema.of(file));
            Folders.write(project.generated().resolve("codec.ts"), Templates.read("codec.ts"));
        }
    }
}
