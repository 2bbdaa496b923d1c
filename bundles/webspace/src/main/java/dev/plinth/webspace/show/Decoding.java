package dev.plinth.webspace.show;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.SharedAssets;
import dev.plinth.api.model.Model;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.webspace.media.Animation;
import dev.plinth.webspace.media.PdfPages;
import dev.plinth.webspace.mesh.Materials;
import dev.plinth.webspace.source.Sources;
import dev.plinth.webspace.voxel.VoxelGrid;
import dev.plinth.webspace.voxel.VoxelModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Turns a world's files into what is shown. Off the frame; each method blocks. */
record Decoding(Sources sources, SharedAssets assets, Path cacheFolder) {
    sealed interface Result {}

    /** A look that is complete. Running {@code release} gives its memory back to the engine. */
    record Still(Look look, long bytes, Runnable release) implements Result {}

    record Moving(Animation animation) implements Result {}

    /** A grid, which has yet to be given its edits and a surface. */
    record Cells(VoxelGrid grid) implements Result {}

    Result image(byte[] file) throws IOException {
        Optional<Animation> animation = Animation.read(file);
        if (animation.isPresent()) {
            return new Moving(animation.get());
        }
        SharedAssets.Claim<Image> claim =
                Sources.await(assets.image(UnsafeByteOperations.unsafeWrap(file)));
        return picture(claim.value(), claim.release());
    }

    Result page(byte[] file, int page) throws IOException {
        PdfPages.keepFontListIn(cacheFolder);
        return picture(PdfPages.draw(file, page), () -> {});
    }

    Result model(byte[] file, String src) throws IOException {
        String folder =
                src.replaceFirst("(?s)[?#].*", "")
                        .transform(
                                path ->
                                        path.substring(
                                                0, path.replace('\\', '/').lastIndexOf('/') + 1));
        SharedAssets.Claim<Model> claim =
                Sources.await(
                        assets.model(
                                UnsafeByteOperations.unsafeWrap(file),
                                path -> beside(folder + path)));
        return new Still(
                Look.fitted(claim.value()), file.length + bytesOf(claim.value()), claim.release());
    }

    static Still surface(VoxelGrid grid) throws IOException {
        Look look = Look.of(VoxelModel.of(grid));
        return new Still(look, look.model().map(Decoding::bytesOf).orElse(0L), () -> {});
    }

    private static Still picture(Image image, Runnable release) {
        Material material = Materials.picture(Asset.of(image), Materials.Alpha.of(image));
        return new Still(Look.picture(image.size(), material), image.rgba().size(), release);
    }

    private static long bytesOf(Model model) {
        return model.parts().stream().map(Model.Part::mesh).distinct().mapToLong(Mesh::bytes).sum();
    }

    /** On a thread of its own, since every reader may be waiting for a model. */
    private CompletableFuture<ByteString> beside(String src) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return UnsafeByteOperations.unsafeWrap(sources.read(src, Optional.empty()));
                    } catch (IOException e) {
                        throw new CompletionException(e);
                    }
                },
                Thread::startVirtualThread);
    }
}
