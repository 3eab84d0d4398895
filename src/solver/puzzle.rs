//! A puzzle read from its pictures and checked, with its blocks sorted into kinds.

use std::collections::BTreeMap;

/// A cell's number, in reading order.
pub type Cell = u16;

const EMPTY: char = '.';
const WALL: char = '#';
const MOST_CELLS: usize = 128 * 128;

/// Where some blocks must end.
pub enum Goal {
    /// Rows like the grid's, showing only the blocks that matter.
    Picture(Vec<String>),
    /// The top left of one block's bounding box, counted from 1.
    Corner { block: char, row: i64, column: i64 },
}

/// Blocks that can stand in for one another: they have one shape, and the goal names none of them.
/// A block that the goal does name is a kind by itself.
pub struct Kind {
    shape: Shape,
    /// How far each of its cells comes after its first, in reading order.
    pub offsets: Vec<usize>,
    pub goal: Option<Cell>,
}

pub struct Block {
    pub name: char,
    pub kind: usize,
    /// Its first cell in reading order. Unlike a bounding box's corner, no two blocks share one.
    pub at: Cell,
}

pub struct Puzzle {
    pub(super) width: usize,
    pub(super) walls: Vec<bool>,
    pub(super) kinds: Vec<Kind>,
    /// In order of kind, then of cell.
    pub(super) blocks: Vec<Block>,
    /// The block that moved last, which may slide on without that counting as another move.
    pub(super) last: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    /// Rows and columns from the top left of the bounding box, in reading order.
    cells: Vec<(usize, usize)>,
    width: usize,
    height: usize,
}

impl Shape {
    /// `cells` is in reading order, and not empty.
    fn of(cells: &[usize], grid_width: usize) -> Self {
        let columns = || cells.iter().map(|cell| cell % grid_width);
        let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        let (top, bottom) = (cells[0] / grid_width, cells[cells.len() - 1] / grid_width);
        let within = |cell: &usize| (cell / grid_width - top, cell % grid_width - left);
        Self {
            cells: cells.iter().map(within).collect(),
            width: right - left + 1,
            height: bottom - top + 1,
        }
    }

    /// Columns from the left of the bounding box to the first cell.
    fn indent(&self) -> usize {
        self.cells[0].1
    }
}

struct Picture {
    width: usize,
    walls: Vec<bool>,
    blocks: BTreeMap<char, Vec<usize>>,
}

impl Picture {
    fn read(rows: &[String], what: &str) -> Result<Self, String> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        if width == 0 {
            return Err(format!("the first row of {what} is empty"));
        } else if width * rows.len() > MOST_CELLS {
            return Err(format!("{what} is past the limit of {MOST_CELLS} cells"));
        }
        let mut picture = Self { width, walls: Vec::new(), blocks: BTreeMap::new() };
        for (number, row) in (1..).zip(rows) {
            let length = row.chars().count();
            if row.contains(char::is_whitespace) {
                return Err(format!(
                    "row {number} of {what} has a space or a line break; \
                     an empty cell is \"{EMPTY}\", and \"/\" joins rows"
                ));
            } else if length != width {
                return Err(format!(
                    "row {number} of {what} is {length} wide, but row 1 is {width} wide"
                ));
            }
            for name in row.chars() {
                if name != EMPTY && name != WALL {
                    picture.blocks.entry(name).or_default().push(picture.walls.len());
                }
                picture.walls.push(name == WALL);
            }
        }
        Ok(picture)
    }

    fn height(&self) -> usize {
        self.walls.len() / self.width
    }

    fn shape(&self, name: char) -> Result<Shape, String> {
        let cells = self.blocks.get(&name);
        let cells = cells.ok_or_else(|| format!("the grid has no block \"{name}\""))?;
        Ok(Shape::of(cells, self.width))
    }

    /// The cells that `goal` asks each of its blocks to cover.
    fn targets(&self, goal: &Goal) -> Result<BTreeMap<char, Vec<usize>>, String> {
        let (width, height) = (self.width, self.height());
        match *goal {
            Goal::Corner { block, row, column } => {
                let shape = self.shape(block)?;
                let (rows, columns) = (height - shape.height + 1, width - shape.width + 1);
                if !(1..=rows as i64).contains(&row) || !(1..=columns as i64).contains(&column) {
                    return Err(format!(
                        "the goal puts \"{block}\" off the grid: its top left can be in rows \
                         1 to {rows} and columns 1 to {columns}, got row {row}, column {column}"
                    ));
                }
                let corner = (row as usize - 1) * width + column as usize - 1;
                let cells = shape.cells.iter().map(|(down, right)| corner + down * width + right);
                Ok(BTreeMap::from([(block, cells.collect())]))
            }
            Goal::Picture(ref rows) => {
                let goal = Self::read(rows, "the goal")?;
                if (goal.width, goal.height()) != (width, height) {
                    return Err(format!(
                        "the goal is {} wide and {} high, but the grid is {width} wide and {height} high",
                        goal.width,
                        goal.height()
                    ));
                } else if goal.blocks.is_empty() {
                    return Err("the goal shows no block".into());
                } else if goal.walls.iter().zip(&self.walls).any(|(&drawn, &real)| drawn && !real) {
                    return Err("the goal has a wall where the grid has none".into());
                }
                Ok(goal.blocks)
            }
        }
    }
}

impl Puzzle {
    /// The error says what is malformed. `last` is a block that may slide first at no cost.
    pub fn new(grid: &[String], goal: &Goal, last: Option<char>) -> Result<Self, String> {
        let grid = Picture::read(grid, "the grid")?;
        let (width, targets) = (grid.width, grid.targets(goal)?);
        for (&name, cells) in &targets {
            if grid.shape(name)? != Shape::of(cells, width) {
                return Err(format!(
                    "\"{name}\" has one shape in the grid and another in the goal"
                ));
            } else if cells.iter().any(|&cell| grid.walls[cell]) {
                return Err(format!("the goal puts \"{name}\" on a wall"));
            }
        }
        last.map(|name| grid.shape(name)).transpose()?;

        let (mut kinds, mut blocks, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (&name, cells) in &grid.blocks {
            let shape = Shape::of(cells, width);
            let goal = targets.get(&name).map(|cells| cells[0] as Cell);
            let kind = *known.entry((shape.clone(), goal)).or_insert_with(|| {
                let offsets = cells.iter().map(|cell| cell - cells[0]).collect();
                kinds.push(Kind { shape, offsets, goal });
                kinds.len() - 1
            });
            blocks.push(Block { name, kind, at: cells[0] as Cell });
        }
        blocks.sort_by_key(|block| (block.kind, block.at));
        let last = blocks.iter().position(|block| Some(block.name) == last);
        Ok(Self { width, walls: grid.walls, kinds, blocks, last })
    }

    /// The first cell of a block's reflection, left for right, if its shape is symmetric.
    pub(super) fn reflect(&self, kind: &Kind, at: usize) -> usize {
        let (column, shape) = (at % self.width, &kind.shape);
        let left = self.width - shape.width - (column - shape.indent());
        at - column + left + shape.indent()
    }

    /// Whether every position is as far from the goal as its reflection is.
    pub(super) fn is_symmetric(&self) -> bool {
        let reflects = |kind: &Kind| {
            let Shape { cells, width, .. } = &kind.shape;
            cells.iter().all(|&(row, column)| cells.contains(&(row, width - 1 - column)))
                && kind.goal.map(usize::from).is_none_or(|goal| self.reflect(kind, goal) == goal)
        };
        self.walls.chunks(self.width).all(|row| row.iter().eq(row.iter().rev()))
            && self.kinds.iter().all(reflects)
    }

    /// Whether a block of `kind` whose first cell is `at` lies wholly on the grid.
    pub(super) fn holds(&self, kind: &Kind, at: usize) -> bool {
        let Shape { width, height, .. } = kind.shape;
        let left = (at % self.width).checked_sub(kind.shape.indent());
        left.is_some_and(|left| left + width <= self.width)
            && at + (height - 1) * self.width < self.walls.len()
    }
}
