import XCTest

final class WinTest: XCTestCase {
  @MainActor
  func testThreeDisksAreWonByDragsAndTaps() {
    let app = XCUIApplication()
    app.launchArguments = ["-AppleLanguages", "(en)"]
    app.launchEnvironment = ["HANOI_PROFILE": UUID().uuidString]
    app.launch()
    let nodes = app.descendants(matching: .any)
    XCTAssertTrue(nodes["Skip"].waitForExistence(timeout: 60))
    nodes["Skip"].coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5)).tap()
    XCTAssertTrue(nodes["Hint"].waitForExistence(timeout: 10))
    let pegs = (0..<3).map {
      nodes["node-\($0)"].coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.75))
    }

    for (from, to) in [(0, 2), (0, 1), (2, 1)] {
      pegs[from].press(forDuration: 0.1, thenDragTo: pegs[to])
    }
    for peg in [0, 2, 1, 0, 1, 2, 0, 2] { pegs[peg].tap() }

    XCTAssertTrue(nodes["Play 4 disks"].waitForExistence(timeout: 10))
  }
}
