use proptest::prelude::*;

use super::*;
use crate::model::limits::SEARCH_WORK;

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";
const LARGEST: &str = "AA../AA../BCD./EFGH/EII.";
const EXIT: &str = "..../..../..../.AA./.AA.";

/// Traditional Klotski layouts, with their published optima in moves, and in steps.
const PUBLISHED: [(&str, usize, usize); 9] = [
    ("BBCC/DEAA/DFAA/GHIJ/G..K", 11, 19),
    ("BAAC/DAAE/.FF./GHIJ/GHIJ", 32, 47),
    ("BAAC/BAAD/EFFG/EHIG/.JI.", 39, 49),
    ("BAAC/BAAC/DEFG/HIIJ/H..J", 60, 85),
    ("BAAC/BAAC/DEEF/GHIJ/G..J", 70, 100),
    ("BAAC/BAAD/EEFF/GGHH/I..J", 79, 114),
    (CLASSIC, 81, 116),
    ("BAAC/BAAC/DEEF/GHHI/.JJ.", 102, 138),
    ("BCDE/AAFE/AAFG/.HHG/.IJJ", 138, 179),
];

fn rows(text: &str) -> Vec<String> {
    text.split('/').map(String::from).collect()
}

fn puzzle(grid: &str, goal: &str, last: Option<char>) -> Puzzle {
    Puzzle::new(&rows(grid), &Goal::Picture(rows(goal)), last).unwrap()
}

/// Plays slides a cell at a time, sharing no code with the search, and panics at a collision.
fn play(grid: &str, slides: &[Slide]) -> String {
    let mut grid: Vec<Vec<char>> = grid.split('/').map(|row| row.chars().collect()).collect();
    for (block, letter) in slides.iter().flat_map(|s| s.path.chars().map(|c| (s.block, c))) {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)]["udlr".find(letter).unwrap()];
        let mut cells = Vec::new();
        for (y, row) in grid.iter_mut().enumerate() {
            for (x, cell) in row.iter_mut().enumerate().filter(|(_, cell)| **cell == block) {
                *cell = '.';
                cells.push((y.wrapping_add_signed(down), x.wrapping_add_signed(right)));
            }
        }
        for (y, x) in cells {
            assert_eq!(std::mem::replace(&mut grid[y][x], block), '.');
        }
    }
    grid.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// The length of the solution, once it has been seen to work, and the general path to agree.
fn length(grid: &str, goal: &str, metric: Metric) -> Result<usize, Failure> {
    let puzzle = puzzle(grid, goal, None);
    let usual = solve(&puzzle, metric, SEARCH_WORK);
    let general = solve_in(Listed::new(&puzzle, metric), &puzzle, metric, SEARCH_WORK);
    let [usual, general] = [usual, general].map(|report| {
        let slides = report.solution?;
        let end = play(grid, &slides);
        assert!(end.chars().zip(goal.chars()).all(|(is, wanted)| wanted == '.' || is == wanted));
        assert!(metric == Metric::Move || slides.iter().all(|slide| slide.path.len() == 1));
        Ok(slides.len())
    });
    assert_eq!(usual, general);
    usual
}

#[test]
fn finds_the_published_optima() {
    for (grid, moves, steps) in PUBLISHED {
        assert_eq!(length(grid, EXIT, Metric::Move), Ok(moves), "{grid}");
        assert_eq!(length(grid, EXIT, Metric::Step), Ok(steps), "{grid}");
    }
}

#[test]
fn says_when_there_is_no_solution() {
    for metric in [Metric::Move, Metric::Step] {
        assert_eq!(length("BAAC/BAAC/DEFG/DEHG/I..J", EXIT, metric), Err(Failure::Unsolvable));
        assert_eq!(length("A#.", "..A", metric), Err(Failure::Unsolvable));
    }
}

/// Counts the positions that a search meets, by hiding the goal from it.
struct Census(Packed, usize);

impl Space for Census {
    type Position = u64;

    fn start(&self) -> u64 {
        self.0.start()
    }

    fn is_goal(&self, _: &u64) -> bool {
        false
    }

    fn key(&self, position: &u64) -> u64 {
        self.0.key(position)
    }

    fn expand(
        &mut self,
        position: &u64,
        resting: Option<puzzle::Cell>,
        most: u64,
        visit: impl FnMut(u64, u64, breadth::Hop),
    ) {
        self.1 += 1;
        self.0.expand(position, resting, most, visit);
    }

    fn bytes_each(&self) -> usize {
        self.0.bytes_each()
    }

    fn work(&self) -> u64 {
        self.0.work()
    }
}

/// How many positions a search meets before it runs out of them.
fn census(grid: &str, goal: &str, most_work: u64) -> usize {
    let mut census = Census(Packed::new(&puzzle(grid, goal, None), Metric::Move).unwrap(), 0);
    let end = breadth::search(&mut census, Metric::Move, None, most_work);
    assert_eq!(end.err(), Some(Failure::Unsolvable));
    census.1
}

#[test]
fn meets_each_reachable_position_once() {
    // A goal off the middle keeps reflections apart.
    let goal = "..../..../..../AA../AA..";
    assert_eq!(census(CLASSIC, goal, u64::MAX), 25_955);
    assert_eq!(census(LARGEST, goal, u64::MAX), 964_656);
}

#[test]
fn the_largest_klotski_can_be_searched_to_its_end_within_the_limits() {
    assert!(census(LARGEST, EXIT, SEARCH_WORK) >= 964_656 / 2);
}

#[test]
fn reflections_count_as_one_only_where_walls_shapes_and_goal_are_all_symmetric() {
    for (grid, goal, symmetric) in [
        (".A./BBB/.B./...", ".../.../.../.A.", true),
        (".A./BBB/.B./#..", ".../.../.../.A.", false),
        (".A./BB./.B./...", ".../.../.../.A.", false),
        (".A./BBB/.B./...", ".../.../.../A..", false),
    ] {
        assert_eq!(puzzle(grid, goal, None).is_symmetric(), symmetric, "{grid} {goal}");
    }
    // The first cell of a cross is not in its left column.
    let (grid, goal) = ("..A../..B../.BBB./..B..", "...../...../...../..A..");
    assert_eq!(length(grid, goal, Metric::Move), Ok(2));
}

#[test]
fn a_solved_puzzle_needs_no_moves() {
    assert_eq!(length(".A/B.", ".A/..", Metric::Move), Ok(0));
}

#[test]
fn a_move_goes_round_corners_and_never_off_an_edge() {
    let report = solve(&puzzle(".#A/.#./...", "A../.../...", None), Metric::Move, SEARCH_WORK);
    assert_eq!(report.solution, Ok(vec![Slide { block: 'A', path: "ddlluu".into() }]));
    assert_eq!(length("#A/.#", "../A.", Metric::Step), Err(Failure::Unsolvable));
}

#[test]
fn blocks_that_the_goal_names_are_told_apart() {
    assert_eq!(length("867/254/3.1", "123/456/78.", Metric::Step), Ok(31));
    assert_eq!(length("AB.", "BA.", Metric::Move), Err(Failure::Unsolvable));
}

#[test]
fn a_corner_is_that_of_the_bounding_box() {
    let goal = Goal::Corner { block: 'é', row: 2, column: 2 };
    let puzzle = Puzzle::new(&rows(".é./éé./..."), &goal, None).unwrap();
    let slides = solve(&puzzle, Metric::Move, SEARCH_WORK).solution.unwrap();
    assert_eq!(play(".é./éé./...", &slides), ".../..é/.éé");
}

#[test]
fn the_last_block_slides_on_only_where_that_saves_a_move() {
    let blocks = |last| -> String {
        let report = solve(&puzzle("AB./CD./E..", ".A./.C./...", last), Metric::Move, SEARCH_WORK);
        report.solution.unwrap().iter().map(|slide| slide.block).collect()
    };
    assert_eq!(blocks(None).len(), 4);
    for last in ['B', 'D'] {
        assert!(blocks(Some(last)).starts_with(last) && blocks(Some(last)).len() == 4);
    }
    assert_eq!(blocks(Some('E')), blocks(None));
}

#[test]
fn gives_up_at_its_limit_of_work_or_memory() {
    let report = solve(&puzzle(CLASSIC, EXIT, None), Metric::Move, 1_000);
    assert_eq!(report.solution, Err(Failure::TooBig));
    assert!((1_000..1_100).contains(&report.work));

    let fifteen = puzzle("ABCD/EFGH/IJKL/MON.", "ABCD/EFGH/IJKL/MNO.", None);
    assert_eq!(solve(&fifteen, Metric::Step, u64::MAX).solution, Err(Failure::TooBig));
}

#[test]
fn one_position_of_a_huge_grid_cannot_outrun_the_limit() {
    let mut grid = vec![".".repeat(128); 128];
    grid[0] = ('一'..).take(128).collect();
    let puzzle = Puzzle::new(&grid, &Goal::Corner { block: '一', row: 9, column: 9 }, None);
    let report = solve(&puzzle.unwrap(), Metric::Move, 10_000);
    assert_eq!(report.solution, Err(Failure::TooBig));
    assert!(report.work < 200_000);
}

#[test]
fn says_what_is_malformed() {
    let picture = |text| Goal::Picture(rows(text));
    let corner = |block, row, column| Goal::Corner { block, row, column };
    for (grid, goal, last, why) in [
        ("", picture("A"), None, "first row of the grid is empty"),
        ("A./.", picture(".A/.."), None, "row 2 of the grid is 1 wide"),
        ("A .", picture("..A"), None, "has a space"),
        (&"A".repeat(20_000), picture("A"), None, "past the limit"),
        ("A.", picture("..A"), None, "the goal is 3 wide"),
        ("A.", picture(".."), None, "shows no block"),
        ("A.", picture(".B"), None, "no block \"B\""),
        ("A.", picture("AA"), None, "another in the goal"),
        ("A.", picture("#A"), None, "a wall where the grid has none"),
        ("A#", corner('A', 1, 2), None, "on a wall"),
        ("AA.", corner('A', 1, 3), None, "off the grid"),
        ("A.", corner('A', i64::MIN, 1), None, "off the grid"),
        ("A.", corner('.', 1, 1), None, "no block \".\""),
        ("A.", picture(".A"), Some('Z'), "no block \"Z\""),
    ] {
        let error = Puzzle::new(&rows(grid), &goal, last).err().unwrap();
        assert!(error.contains(why), "{error}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    /// Scattered letters make blocks of every shape, hollow and disjointed ones included.
    #[test]
    fn both_paths_agree_on_any_shapes(
        width in 1..6_usize,
        cells in "[.]{0,2}A[ABCD#.]{4}[BC.]{3}[.]{6}",
        shift in 0..10_usize,
    ) {
        let cut = |cells: &str| {
            let rows = cells.as_bytes().chunks_exact(width).map(String::from_utf8_lossy);
            rows.collect::<Vec<_>>().join("/")
        };
        let goal = ".".repeat(shift) + &cells.replace(|cell| cell != 'A', ".");
        let (grid, goal) = (cut(&cells), cut(&goal[..cells.len()]));
        if Puzzle::new(&rows(&grid), &Goal::Picture(rows(&goal)), None).is_ok() {
            let [moves, steps] = [Metric::Move, Metric::Step].map(|by| length(&grid, &goal, by));
            prop_assert_eq!(moves.is_ok(), steps.is_ok());
            prop_assert!(moves.ok() <= steps.ok());
        }
    }
}
