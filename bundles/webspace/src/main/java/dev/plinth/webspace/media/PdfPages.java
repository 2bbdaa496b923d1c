package dev.plinth.webspace.media;

import dev.plinth.api.asset.Image;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;

/** Draws the pages of PDF files. A failure's message is for the user. Any thread; it blocks. */
public final class PdfPages {
    private static final int LONGER_SIDE = 1536;
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private PdfPages() {}

    /** Where PDFBox lists the system's fonts, which is the user's home folder unless it is told. */
    public static void keepFontListIn(Path folder) throws IOException {
        System.setProperty("pdfbox.fontcache", Files.createDirectories(folder).toString());
    }

    public static int count(byte[] file) throws IOException {
        try (PDDocument document = open(file)) {
            return document.getNumberOfPages();
        }
    }

    /** Pages count from 1. */
    public static Image draw(byte[] file, int page) throws IOException {
        try (PDDocument document = open(file)) {
            if (page < 1 || page > document.getNumberOfPages()) {
                throw new IOException(
                        "it has no page %d: its last is %d"
                                .formatted(page, document.getNumberOfPages()));
            }
            PDRectangle area = document.getPage(page - 1).getCropBox();
            float scale = LONGER_SIDE / Math.max(1, Math.max(area.getWidth(), area.getHeight()));
            var renderer = new ImpatientRenderer(document);
            renderer.setSubsamplingAllowed(true);
            return Pixels.of(renderer.renderImage(page - 1, scale, ImageType.RGB));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static PDDocument open(byte[] file) throws IOException {
        try {
            return Loader.loadPDF(file);
        } catch (InvalidPasswordException e) {
            throw new IOException("it needs a password", e);
        } catch (IOException e) {
            throw new IOException(
                    "it is no PDF file, or a damaged one (" + e.getMessage() + ")", e);
        }
    }

    /** A page is a program, which may run for as long as it likes. */
    private static final class ImpatientRenderer extends PDFRenderer {
        private final long start = System.nanoTime();

        ImpatientRenderer(PDDocument document) {
            super(document);
        }

        @Override
        protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
            return new PageDrawer(parameters) {
                @Override
                protected void processOperator(Operator operator, List<COSBase> operands)
                        throws IOException {
                    if (System.nanoTime() - start > PATIENCE.toNanos()
                            || Thread.currentThread().isInterrupted()) {
                        // Unchecked, since PDFBox carries on after many an IOException.
                        throw new UncheckedIOException(
                                new IOException(
                                        "the page takes more than "
                                                + PATIENCE.toSeconds()
                                                + " s to draw"));
                    }
                    super.processOperator(operator, operands);
                }
            };
        }
    }
}
