package app.hanoi.harness

import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.Executor
import java.util.concurrent.Executors
import java.util.concurrent.Future

/** Real threads, whose work a test can wait for. */
class Worker : Executor {
    private val threads = Executors.newCachedThreadPool()
    private val tasks = ConcurrentLinkedQueue<Future<*>>()

    override fun execute(task: Runnable) {
        tasks += threads.submit(task)
    }

    /** False if it had nothing to do. */
    fun await() = generateSequence(tasks::poll).onEach { it.get() }.count() > 0
}
