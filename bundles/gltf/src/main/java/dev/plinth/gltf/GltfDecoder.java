package dev.plinth.gltf;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.google.protobuf.ByteString;
import de.javagl.jgltf.impl.v2.GlTF;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Companions;
import dev.plinth.api.asset.Image;
import dev.plinth.api.model.Model;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.osgi.service.component.annotations.Component;

/** Reads .glb and .gltf files. */
@Component
public final class GltfDecoder implements AssetDecoder<Model> {
    /** Extensions that a file may require. Any other is passed over if it is optional. */
    private static final Set<String> EXTENSIONS =
            Set.of(
                    DracoGeometry.EXTENSION,
                    Meshopt.EXTENSION,
                    Meshopt.RATIFIED_EXTENSION,
                    "KHR_mesh_quantization",
                    Materials.UNLIT,
                    Materials.EMISSIVE_STRENGTH,
                    Materials.SPECULAR_GLOSSINESS,
                    Materials.TRANSFORM,
                    Textures.WEBP,
                    Textures.KTX2);

    /** Each token becomes an object, so their number bounds the memory that parsing takes. */
    private static final long MAX_TOKENS = 10_000_000;

    private final ObjectMapper json =
            JsonMapper.builder(
                            JsonFactory.builder()
                                    .streamReadConstraints(
                                            StreamReadConstraints.builder()
                                                    .maxStringLength(Integer.MAX_VALUE)
                                                    .maxTokenCount(MAX_TOKENS)
                                                    .build())
                                    .build())
                    // Jackson's shared cache of types would pin this bundle's classes.
                    .typeFactory(TypeFactory.createDefaultInstance())
                    // The setters refuse what exporters really write, such as a colour of
                    // 1.0000001.
                    .visibility(PropertyAccessor.ALL, Visibility.NONE)
                    .visibility(PropertyAccessor.FIELD, Visibility.ANY)
                    .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .build();

    @Override
    public Class<Model> type() {
        return Model.class;
    }

    @Override
    public boolean accepts(ByteString content) {
        return Container.holdsGltf(content);
    }

    @Override
    public List<String> references(ByteString content) throws IOException {
        return explained(() -> Document.references(parse(Container.of(content))));
    }

    @Override
    public Model decode(ByteString content) throws IOException {
        return decode(
                content,
                new Companions() {
                    @Override
                    public ByteString file(String reference) {
                        throw new IllegalArgumentException("it needs the file " + reference);
                    }

                    @Override
                    public Asset<Image> image(String name, ByteString encoded) {
                        return Optional::empty;
                    }
                });
    }

    @Override
    public Model decode(ByteString content, Companions companions) throws IOException {
        return explained(
                () -> {
                    Container container = Container.of(content);
                    return new ModelBuilder(
                                    new Document(
                                            parse(container), container.binary(), companions, json))
                            .build();
                });
    }

    private GlTF parse(Container container) throws IOException {
        GlTF gltf = json.readValue(container.json().newInput(), GlTF.class);
        String version =
                Checks.required(
                        Checks.required(gltf.getAsset(), "its asset").getVersion(), "its version");
        Checks.require(
                version.startsWith("2."), "it is glTF " + version + ", and only 2.0 is supported");
        List<String> unknown =
                Checks.list(gltf.getExtensionsRequired()).stream()
                        .filter(name -> !EXTENSIONS.contains(name))
                        .toList();
        Checks.require(
                unknown.isEmpty(),
                "it requires the unsupported extension " + String.join(" and ", unknown));
        return gltf;
    }

    private static <T> T explained(Callable<T> reading) throws IOException {
        try {
            return reading.call();
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new IOException(
                    "its JSON is unreadable"
                            + (at == null
                                    ? ""
                                    : " at line %d, column %d"
                                            .formatted(at.getLineNr(), at.getColumnNr()))
                            + ": "
                            + e.getOriginalMessage(),
                    e);
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        } catch (Exception e) {
            throw new IOException("it is damaged (" + e + ")", e);
        }
    }
}
