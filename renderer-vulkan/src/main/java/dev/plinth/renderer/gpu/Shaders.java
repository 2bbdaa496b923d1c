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

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/** Compiles the bundle's GLSL resources, each when it is first asked for. */
public final class Shaders {
    private static final Pattern INCLUDE =
            Pattern.compile("^#include \"(.+)\"$", Pattern.MULTILINE);

    private final Lifetime lifetime;
    private final Device device;
    private final long compiler;
    private final Map<String, Long> modules = new HashMap<>();

    public Shaders(Lifetime lifetime, Device device) {
        this.lifetime = lifetime.own(new Lifetime());
        this.device = device;
        compiler = shaderc_compiler_initialize();
        lifetime.onClose(() -> shaderc_compiler_release(compiler));
    }

    /** The module for a file of /shaders whose name ends in .vert or .frag. */
    long module(String name) {
        return modules.computeIfAbsent(name, this::compile);
    }

    private long compile(String name) {
        int kind = name.endsWith(".vert") ? shaderc_vertex_shader : shaderc_fragment_shader;
        long result = shaderc_compile_into_spv(compiler, source(name), kind, name, "main", NULL);
        try (var stack = stackPush()) {
            if (shaderc_result_get_compilation_status(result)
                    != shaderc_compilation_status_success) {
                throw new GpuException(
                        "A shader did not compile: " + shaderc_result_get_error_message(result));
            }
            var info =
                    VkShaderModuleCreateInfo.calloc(stack)
                            .sType$Default()
                            .pCode(requireNonNull(shaderc_result_get_bytes(result)));
            return device.create(
                    lifetime, VK10::vkCreateShaderModule, info, VK10::vkDestroyShaderModule);
        } finally {
            shaderc_result_release(result);
        }
    }

    private static String source(String name) {
        try (var in = requireNonNull(Shaders.class.getResourceAsStream("/shaders/" + name), name)) {
            return INCLUDE.matcher(new String(in.readAllBytes(), UTF_8))
                    .replaceAll(include -> Matcher.quoteReplacement(source(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
