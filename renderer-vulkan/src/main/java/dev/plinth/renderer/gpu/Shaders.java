package dev.plinth.renderer.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compiler_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_fragment_shader;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_result_release;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Compiles the bundle's GLSL resources, each when it is first asked for and not found on disk. */
final class Shaders {
    private static final Logger LOG = LoggerFactory.getLogger(Shaders.class);
    private static final Pattern INCLUDE =
            Pattern.compile("^#include \"(.+)\"$", Pattern.MULTILINE);
    private static final String VERSION = "#version 450\n";
    private static final String TEXTURE_TABLE =
            "#extension GL_EXT_nonuniform_qualifier : require\n#define TEXTURE_TABLE\n";

    private final Lifetime lifetime;
    private final Device device;
    private final DiskCache cache;
    private final Map<String, Long> modules = new HashMap<>();
    private long compiler;

    Shaders(Lifetime lifetime, Device device, DiskCache cache) {
        this.lifetime = lifetime.own(new Lifetime());
        this.device = device;
        this.cache = cache;
    }

    /** The module for a file of /shaders whose name ends in .vert or .frag. */
    long module(String name) {
        return modules.computeIfAbsent(name, this::load);
    }

    private long load(String name) {
        String plain = source(name, new HashSet<>());
        String source =
                device.adapter().indexesTextures()
                        ? plain.replace(VERSION, VERSION + TEXTURE_TABLE)
                        : plain;
        String file = name + "-" + UUID.nameUUIDFromBytes(source.getBytes(UTF_8)) + ".spv";
        byte[] code =
                cache.read(file)
                        .orElseGet(
                                () -> {
                                    byte[] compiled = compile(name, source);
                                    cache.write(file, compiled);
                                    return compiled;
                                });
        ByteBuffer offHeap = MemoryUtil.memAlloc(code.length).put(0, code);
        try (var stack = stackPush()) {
            var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(offHeap);
            return device.create(
                    lifetime, VK10::vkCreateShaderModule, info, VK10::vkDestroyShaderModule);
        } finally {
            MemoryUtil.memFree(offHeap);
        }
    }

    private byte[] compile(String name, String source) {
        LOG.debug("Compiling the shader {}", name);
        if (compiler == NULL) {
            compiler = shaderc_compiler_initialize();
            lifetime.onClose(() -> shaderc_compiler_release(compiler));
        }
        int kind = name.endsWith(".vert") ? shaderc_vertex_shader : shaderc_fragment_shader;
        long result = shaderc_compile_into_spv(compiler, source, kind, name, "main", NULL);
        try {
            if (shaderc_result_get_compilation_status(result)
                    != shaderc_compilation_status_success) {
                throw new GpuException(
                        "A shader did not compile: " + shaderc_result_get_error_message(result));
            }
            return ByteString.copyFrom(requireNonNull(shaderc_result_get_bytes(result)))
                    .toByteArray();
        } finally {
            shaderc_result_release(result);
        }
    }

    /** A file counts only where it is first included. */
    private static String source(String name, Set<String> included) {
        if (!included.add(name)) {
            return "";
        }
        try (var in = requireNonNull(Shaders.class.getResourceAsStream("/shaders/" + name), name)) {
            return INCLUDE.matcher(new String(in.readAllBytes(), UTF_8))
                    .replaceAll(
                            include ->
                                    Matcher.quoteReplacement(source(include.group(1), included)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
