package app.hanoi

import app.hanoi.harness.Device
import app.hanoi.harness.Fate
import app.hanoi.harness.Tour
import app.hanoi.harness.workspace
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner

/** Plays each script in resources/tours. One that opens a picker is played for each fate behind it. */
@RunWith(ParameterizedRobolectricTestRunner::class)
class TourTest(private val name: String, private val fate: String) {
    @get:Rule val device = Device()

    @Test
    fun tour() = Tour(device.also { it.fate = Fate.valueOf(fate) }).play(TOURS.resolve(name))

    companion object {
        private val TOURS = workspace.resolve("android/app/src/test/resources/tours")

        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0} {1}")
        fun tours() = TOURS.listFiles().orEmpty().sorted().flatMap { tour ->
            val leaves = Regex("(?m)^(pick|saved|away)\\b") in tour.readText()
            (if (leaves) Fate.entries else listOf(Fate.STOPPED)).map { arrayOf(tour.name, it.name) }
        }
    }
}
