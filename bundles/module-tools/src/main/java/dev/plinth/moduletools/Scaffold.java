package dev.plinth.moduletools;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files of a new project, by their paths within it. */
record Scaffold(SequencedMap<String, String> files) {
    /** What a project makes, and the end of its class's name. */
    enum Kind {
        SYSTEM("Module"),
        COMPONENT("System"),
        TRANSPORT("Transport");

        private final String suffix;

        Kind(String suffix) {
            this.suffix = suffix;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        String sourceFile(Names names) {
            return "src/main/java/%s/%s%s.java"
                    .formatted(names.javaPackage().replace('.', '/'), names.type(), suffix);
        }
    }

    /** Takes what the templates need besides the names. */
    static Scaffold of(Kind kind, Names names, Map<String, Object> choices)
            throws ToolException, IOException {
        var versions = new Properties();
        versions.load(new StringReader(Templates.read("versions.properties")));
        var values = new HashMap<Object, Object>(versions);
        values.putAll(choices);
        String snake = names.dashed().replace('-', '_');
        values.put("Name", names.type());
        values.put("Class", names.type() + kind.suffix);
        values.put("package", names.javaPackage());
        values.put("dashed", names.dashed());
        values.put("snake", snake);
        values.put("component", kind == Kind.COMPONENT);

        var files = new LinkedHashMap<String, String>();
        for (var file : layout(kind, names, snake).entrySet()) {
            String template = Templates.read(file.getValue() + ".mustache");
            refuseClash(template, names.type(), kind);
            files.put(file.getKey(), Templates.fill(template, values));
        }
        return new Scaffold(files);
    }

    /** Each file's template. */
    private static Map<String, String> layout(Kind kind, Names names, String snake) {
        String source = kind.sourceFile(names);
        var layout = new TreeMap<String, String>();
        for (String file :
                List.of(
                        "pom.xml",
                        "bnd.bnd",
                        "scene/package.json",
                        "scene/scene.json",
                        "scene/tsconfig.json")) {
            layout.put(file, file);
        }
        layout.put(".gitignore", "gitignore");
        layout.put(source, kind.word() + "/Main.java");
        layout.put(
                source.replaceFirst("main(.*)\\.java", "test$1Test.java"),
                kind.word() + "/Test.java");
        layout.put("scene/src/index.ts", kind.word() + "/index.ts");
        if (kind == Kind.SYSTEM) {
            layout.put("scene/src/" + names.dashed() + "-module.d.ts", "system/module.d.ts");
        } else if (kind == Kind.COMPONENT) {
            layout.put("src/main/proto/" + snake + ".proto", "component/message.proto");
            layout.put("scene/src/" + names.dashed() + "-component.ts", "component/definition.ts");
        }
        return layout;
    }

    /** The name must not hide one that the template's code needs. */
    private static void refuseClash(String template, String name, Kind kind) throws ToolException {
        String taken = kind == Kind.COMPONENT ? name + "(System)?" : name + kind.suffix;
        if (Pattern.compile("(?m)^import .*[. ]" + taken + "[;, ]").matcher(template).find()) {
            throw new ToolException(
                    "The name " + name + " is taken by the API. Choose another with --name.");
        }
    }
}
