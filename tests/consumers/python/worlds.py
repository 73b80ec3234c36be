"""The module within one process, as a notebook has it. python.bats runs this."""
import io
import os
import re
import subprocess
import unittest
import warnings
from pathlib import Path

import numpy as np
import worldpipe
from worldpipe import About, Error, Tile, World, batch, export, read, run, write

BETA = "beta-world --seed 404 --at -1,2 --size 3x2"
ISLAND = "orebound-world --generator 2 --seed 7 --size 900x720 --preview"


def written(worlds):
    file = io.BytesIO()
    write(worlds, file)
    return file.getvalue()


def parsed(stream):
    return list(read(io.BytesIO(stream)))


def framed(records):
    return b"worldpipe 1\nworld\n" + records + b"end world\nend stream\n"


def refuses(stream):
    """Whether one of our own programs does."""
    return subprocess.run(["grid-sum"], input=stream, capture_output=True).returncode in (1, 3)


class Worlds(unittest.TestCase):
    def setUp(self):
        warnings.simplefilter("ignore")

    def test_arrays_are_those_of_to_npy(self):
        for pipeline, names in (BETA, "blocks biome"), (ISLAND, "height water flow"):
            world = run(pipeline)
            for name in names.split():
                expected = np.load(io.BytesIO(export('to-npy --layer "$1"', name, input=world)))
                self.assertEqual(world.gather(name).dtype, expected.dtype)
                self.assertTrue(np.array_equal(world.gather(name), expected), name)

    def test_tables_are_those_of_to_tsv(self):
        world = run(ISLAND)
        header, *rows = (line.split("\t") for line in
                         export(f"{ISLAND} | to-tsv trees").decode().splitlines())
        trees, species = world["trees"], world.classes("trees")["species"]
        self.assertEqual(list(trees.dtype.names), header)
        self.assertEqual([species[tree] for tree in trees["species"]],
                         [row[header.index("species")] for row in rows])
        self.assertEqual(list(trees["x"]), [np.float32(row[0]) for row in rows])
        self.assertGreater(len(rows), 0)

    def test_a_table_in_tiles_is_gathered_and_never_seems_empty(self):
        for pipeline in "beta-world --seed 404 --size 6x6", "beta-world --seed 1 --size 1x1":
            world = run(pipeline)
            mobs = world.classes("dungeons")["mob"]
            rows = [f"{x} {y} {z} {mobs[mob]}" for x, y, z, mob in world.gather("dungeons")]
            self.assertEqual(["x y z mob", *rows], export(
                f"{pipeline} | to-tsv dungeons | tr '\t' ' '").decode().splitlines())
            self.assertEqual(bool(rows), "404" in pipeline)
            with self.assertRaisesRegex(KeyError, "use tiles.. or gather"):
                world["dungeons"]

    def test_every_record_spelled_afresh_is_as_the_programs_spell_it(self):
        for pipeline in f"{BETA} | beta-count", ISLAND, "civ-world --seed 1", "maze-world --seed 1":
            world = run(pipeline)
            tiles = [Tile(tile.area, tile.halo) for tile in world.tiles()]
            copy = World(window=world.window, tiles=tiles)
            for new, old in zip([copy, *tiles], [world, *world.tiles()]):
                for name in old:
                    new[name] = old[name]
                    new.classes(name).update(old.classes(name))
            copy.settings, copy.about = world.settings, world.about
            for name in "dungeons", "chests":
                if world.settings["family"] == "beta":
                    copy[name] = world.gather(name)[:0]
                    copy.classes(name).update(world.classes(name))
            for tool in "grid-info | grep -v ^step", "grid-sum":
                self.assertEqual(sorted(export(tool, input=copy).splitlines()),
                                 sorted(export(f"{pipeline} | {tool}").splitlines()))

    def test_odd_text_and_facts_survive(self):
        world = World({"height": np.zeros((2, 3), "f4"), "zone": np.ones((2, 3), "i2")})
        world.settings["title"] = text = " 100% +1,\né \udcff+5"
        about = About("a, b", (0.25, 1e-7), True, (-10.5, 50), -9, ["", "x y,+%"], ["later=1"])
        world.about["zone"] = about
        back = run("grid-crop --at 0,0 --size 3x1", input=world)
        self.assertEqual((back.settings["title"], back.about["zone"]), (text, about))
        self.assertEqual(run('noise orebound --size 16x16 --seed "$1"', "$(a) 'b").settings["seed"],
                         "$(a) 'b")

    def test_a_layer_keeps_its_type_or_refuses(self):
        world = World({"u": np.zeros((1, 2), "u1"), "f": np.zeros((1, 2), ">f4"),
                       "flag": [[True, False]], "long": [[1, -2]]})
        world["u"], world["f"] = [[255.0, 0]], np.ma.masked_less([[0.1, -1]], 0)
        world.about["long"].nodata = -9
        world["long"] = np.ma.masked_less([[1, -2]], 0)
        back, = parsed(written(world))
        self.assertEqual([back[name].dtype.str for name in back], ["|u1", "<f4", "|u1", "<i4"])
        self.assertEqual(export("to-asc --layer long | tail -n 1", input=back).split(),
                         [b"1", b"-9"])
        self.assertTrue(np.isnan(back["f"][0, 1]))
        for name, value in (("u", [[256]]), ("u", [[-1]]), ("u", [[0.5]]), ("u", [[np.nan]]),
                            ("u", np.ma.masked_all((1, 1))), ("f", [[1e39]]), ("f", 1), ("f", None),
                            ("new", [[1 << 40]]), ("new", [["a"]]), ("a b", [[1]])):
            with self.assertRaises(Error, msg=(name, value)):
                world[name] = value

    def test_a_new_layer_lies_where_the_others_do(self):
        world = run(f"{ISLAND} --until relief")
        world["high"] = world["height"] > 30
        self.assertEqual(run("cat", input=world).about["high"], About(cell=(12, 12)))

    def test_what_goes_out_of_date_is_what_the_programs_drop(self):
        for path in Path(os.environ["ROOT"], "lib/family").glob("*.c"):
            rows = re.search(r"derivations\[\] = \{(.*?)\{0\}", path.read_text(), re.S)
            names = set(" ".join(re.findall(r'"(.*?)"', rows[1])).split() if rows else ())
            names -= set(re.findall(r'\{"([a-z]+-[a-z]+)"', rows[1]) if rows else ())
            stream = written(World(dict.fromkeys(names, np.zeros((2, 2), "f4")), family=path.stem))
            for name in names | {None} if names else ():
                word = (name or "").replace("-", "_")
                tool = ["grid-calc", f"{word} = 1"] if name else ["grid-resize", "--size", "1x1"]
                ours = subprocess.run(tool, input=stream, capture_output=True, check=True)
                world, = parsed(stream)
                if name:
                    world[name] += 1
                else:
                    world["extra"] = [[0, 0]]
                    world, = parsed(written(world))
                    world["extra"] = [[0]]
                with warnings.catch_warnings(record=True) as said:
                    warnings.simplefilter("always")
                    left = set(parsed(written(world))[0]) - {"extra"}
                self.assertEqual(left, set(parsed(ours.stdout)[0]), (path.stem, name))
                self.assertEqual("".join(f"{tool[0]}: {each.message}\n" for each in said),
                                 ours.stderr.decode())

    def test_a_change_in_a_late_tile_drops_the_light_from_all(self):
        world = run(f"{BETA} | beta-count")
        list(world.tiles())[-1]["blocks"][0, 0, 127] = 1
        for _ in range(2):
            self.assertNotRegex(written(world), rb"skylight|table counts")

    def test_no_cut_stream_is_whole(self):
        stream = framed(b"set a b\nwindow 0,0 1x1\ntile 0,0 1x1\ngrid a u8 1x1 +1\nxend tile\n"
                        b"table t 1 n:u16 +2\nxy")
        self.assertEqual(parsed(stream)[0]["t"]["n"], [0x7978])
        for length in range(len(stream)):
            with self.assertRaisesRegex(Error, "cut short|empty"):
                parsed(stream[:length])

    def test_damage_is_refused_as_the_programs_refuse_it(self):
        window = b"window 0,0 2x1\n"
        for stream in (b"\x1f\x8b", b"worldpipe 2\n", framed(b"") + b"junk", b"worldpipe 1\r\n",
                       b"worldpipe 1\nset a b\nend stream\n", *map(framed, (
                           b"abort 3\n", b"abort 0\n", b"worldpipe 1\n", b"world\n", b"\n",
                           b"set a b\r\n", b"set 1 b\n", b"set a %zz\n", b"set a b +1\nx",
                           b"set a " + b"b" * 140000 + b"\n", b"later +4294967297\n",
                           b"grid a u8 1x1 +2\nxx", b"grid a u64 1x1 +8\n", b"grid a u8 1 +1\nx",
                           b"grid a u8 0x1 +0\n", b"grid a u8 65536x65536 +4294967296\n",
                           b"grid a u8 1x1 +1\nx" * 2, b"grid\n", b"table a 1 +0\n",
                           b"table a 0 x:f32:a,b +0\n", b"table a 0 x:u8 +0\ntable a 0 y:u8 +0\n",
                           b"about a cell=0\n", b"about a nodata=nan\n", b"about a origin=1\n",
                           b"tile 0,0 1x1\n", b"window 0 1x1\n", window,
                           window + b"tile 1,0 1x1\nend tile\n", window + b"tile 0,0 3x1\n",
                           window + b"tile 0,0 2x1 halo\n", window + b"tile 0,0 2x1 odd\n",
                           window + b"tile 0,0 2x1\nset a b\nend tile\n"))):
            self.assertTrue(refuses(stream), stream[:80])
            with self.assertRaises(Error, msg=stream[:80]):
                parsed(stream)

    def test_a_failed_write_leaves_the_old_file(self):
        write(World({"a": [[1]]}), "kept.wp")
        before = set(os.listdir()), Path("kept.wp").read_bytes()
        for world in (World(window=(0, 0, 2, 1), tiles=[Tile((0, 0, 1, 1))]),
                      World(tiles=[Tile((0, 0, 1, 1))]), World({"a": np.zeros((0, 2))})):
            with self.assertRaises(Error):
                write(world, "kept.wp")
        self.assertEqual((set(os.listdir()), Path("kept.wp").read_bytes()), before)
        write(read("kept.wp"), Path("kept.wp"))
        self.assertEqual(Path("kept.wp").read_bytes(), before[1])

    def test_a_pipeline_that_fails_raises_its_line_and_status(self):
        for call, pipeline, words, status in (
                (run, "maze-grow --size 9 | maze-route", "^maze-grow: --size takes WxD.*9\"$", 2),
                (export, "civ-stamp --seed 1 | erode | to-png", "^erode: no layer", 1),
                (run, "no-such-stage", "not found", 127), (run, "yes", "not a worldpipe stream", 1),
                (run, "civ-stamp --seeds 1..60000", "several worlds", 1),
                (run, "civ-stamp --seed 1 | grid-where 0", "no world", 1)):
            with self.assertRaisesRegex(Error, words) as caught:
                call(pipeline)
            self.assertEqual(caught.exception.status, status)

    def test_a_batch_comes_a_world_and_a_tile_at_a_time(self):
        worlds = batch("beta-world --seeds 1..1000000 --size 2x1 --biomes", keep_tiles=False)
        self.assertEqual(next(worlds).settings["seed"], "1")
        second = next(worlds)
        self.assertEqual([tile.area.x for tile in second.tiles()], [0, 16])
        with self.assertRaisesRegex(Error, "only once"):
            second.gather("biome")
        worlds.close()

    def test_the_version_is_the_programs(self):
        self.assertEqual(export("flood --version").split()[-1].decode(), worldpipe.__version__)


unittest.main()
