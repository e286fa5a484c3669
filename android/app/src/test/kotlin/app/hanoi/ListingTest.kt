package app.hanoi

import app.hanoi.harness.workspace
import org.junit.Assert.assertEquals
import org.junit.Test
import java.io.ByteArrayOutputStream
import java.io.PrintStream

class ListingTest {
    @Test
    fun theRecursionLessonsKotlinPrintsTheSolution() {
        val (console, printed) = System.out to ByteArrayOutputStream()
        System.setOut(PrintStream(printed))
        try {
            Class.forName("HanoiKt").getMethod("main").invoke(null)
        } finally {
            System.setOut(console)
        }
        assertEquals(workspace.resolve("core/listings/output.txt").readText().lines(), printed.toString().lines())
    }

    @Test
    fun theRecursionLessonsJavaPrintsTheSolution() {
        val java = "${System.getProperty("java.home")}/bin/java"
        val program = ProcessBuilder(java, workspace.resolve("core/listings/Hanoi.java").path).start()
        assertEquals(
            workspace.resolve("core/listings/output.txt").readLines(),
            program.inputStream.reader().readLines(),
        )
    }
}
