import Foundation
import HanoiCore
import HanoiModel
import Observation
import XCTest

final class GameTests: XCTestCase, @unchecked Sendable {
  @MainActor func testDragsWinWithSoundAndHaptics() async throws {
    let player = try Player()
    await player.model.loadSounds()
    for (from, to) in Player.solution { player.drag(from: from, to: to) }
    XCTAssertEqual(player.moves, "7")
    XCTAssertEqual(player.victory?.title.contains("Solved"), true)

    let device = player.device
    try await player.until { device.haptics.contains(.win) && device.sounds.count >= 7 }
    XCTAssertTrue(device.sounds.allSatisfy { device.bank[$0].starts(with: "RIFF".utf8) })
  }

  @MainActor func testTapsWin() async throws {
    let player = try Player()
    for (from, to) in Player.solution {
      player.tap(from)
      player.tap(to)
    }
    XCTAssertEqual(player.moves, "7")
    XCTAssertNotNil(player.victory)
  }

  @MainActor func testKeysWinAndFocusKeysStayWithTheSystem() async throws {
    let player = try Player()
    player.keys("ac")
    // Its first letter would be the key that undoes.
    player.model.key("UIKeyInputUpArrow", command: false, shift: false, at: player.device.uptime)
    player.keys("12 32\t13 21 23 13")
    XCTAssertNotNil(player.victory)
  }

  @MainActor func testVoiceOverActionsWinInPortuguese() async throws {
    let player = try Player()
    player.device.appearance.languages = ["pt-BR"]
    player.model.systemChanged()
    for peg in Player.solution.flatMap({ [$0, $1] }) {
      player.board.perform(try XCTUnwrap(player.board.map.nodes[peg].actions.first))
    }
    XCTAssertNotNil(player.victory)
    XCTAssertGreaterThanOrEqual(
      player.device.announcements.count { $0.lowercased().contains("disco") }, 7)
  }

  @MainActor func testACancelledTouchMovesNothing() async throws {
    let player = try Player()
    player.drag(from: 0, to: 2, ending: .cancel)
    XCTAssertEqual(player.moves, "0")
    player.drag(from: 0, to: 2)
    XCTAssertEqual(player.moves, "1")
  }

  @MainActor func testAGameResumesAfterARestart() async throws {
    let home = Home()
    do {
      let player = try Player(home: home)
      player.keys("acabcb")
    }
    let player = try Player(home: home)
    XCTAssertNil(player.model.view.alert)
    XCTAssertEqual(player.moves, "3")
    player.keys("acbabcac")
    XCTAssertNotNil(player.victory)
  }

  @MainActor func testTheBoardAnimatesAMoveAndThenRests() async throws {
    let (player, cache) = (try Player(), PictureCache())
    let first = player.board.picture(using: cache)
    XCTAssertFalse(first.still.isEmpty)
    player.keys("ac")
    XCTAssertTrue(player.board.picture(using: cache).animating)
    player.device.skipped += 5
    let last = player.board.picture(using: cache)
    XCTAssertFalse(last.animating)
    XCTAssertEqual(last.still, first.still)
    XCTAssertNotEqual(last.moving, first.moving)
  }

  @MainActor func testADragRefreshesTheFigureAndNothingElse() async throws {
    let player = try Player()
    player.touch(.down, peg: 0)
    player.touch(.drag, peg: 1)
    let changed = Changes()
    changed.watch("figure") { _ = player.board.picture(using: PictureCache()) }
    changed.watch("the rest") { _ = (player.model.view, player.page, player.board.map) }
    player.touch(.drag, peg: 2)
    XCTAssertEqual(changed.names, ["figure"])
  }

  @MainActor func testAutoSolveRunsOnTicksAndHoldsTheScreenOnlyMeanwhile() async throws {
    let player = try Player()
    player.keys("p")
    XCTAssertTrue(player.device.awake)
    guard case .slider(_, _, _, _, let speed) = player.blocks.dropLast().last else {
      return XCTFail("no slider")
    }
    player.model.send(speed, .fraction(fraction: 1))
    try await player.until { player.victory != nil }
    XCTAssertFalse(player.device.awake)
  }

  @MainActor func testTimeInTheBackgroundIsNotCounted() async throws {
    let player = try Player()
    player.keys("ac")
    player.model.send(.background)
    let clock = player.stats.last
    player.device.skipped += 600
    player.model.resume()
    XCTAssertEqual(player.stats.last, clock)
  }

  @MainActor func testTheWinCardComesInOnlyJustAfterTheWin() async throws {
    let player = try Player()
    player.device.stopClock()
    player.keys("acabcbacbabcac")
    let victory = try XCTUnwrap(player.victory)
    XCTAssertTrue(player.model.hasJustCome(victory))
    player.device.skipped += 5
    XCTAssertFalse(player.model.hasJustCome(victory))
  }
}

/// Notes which readers SwiftUI would refresh.
@MainActor
private final class Changes {
  var names: [String] = []

  func watch(_ name: String, _ read: () -> Void) {
    withObservationTracking(read) { MainActor.assumeIsolated { self.names.append(name) } }
  }
}
