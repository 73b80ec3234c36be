// Reads our saves and schematics with PrismarineJS, and prints what they hold.
// usage: node minecraft.js COMMAND FILE [ARGUMENT...]
const fs = require('fs')
const zlib = require('zlib')
const assert = require('assert')
const nbt = require('prismarine-nbt')

const SECTOR = 4096
const print = (...fields) => console.log(fields.join('\t'))
const document = file => nbt.parseUncompressed(zlib.gunzipSync(fs.readFileSync(file)))
const typesOf = tags => Object.keys(tags).sort().map(name => `${name}:${tags[name].type}`).join(' ')

function * chunksOf (file) {
  const region = fs.readFileSync(file)
  assert.equal(region.length % SECTOR, 0)
  for (let slot = 0; slot < 1024; slot++) {
    const start = region.readUIntBE(4 * slot, 3) * SECTOR
    if (!start) continue
    const end = start + 4 + region.readUInt32BE(start)
    assert.equal(Math.ceil((end - start) / SECTOR), region[4 * slot + 3])
    assert.equal(region[start + 4], 2)
    const level = nbt.parseUncompressed(zlib.inflateSync(region.subarray(start + 5, end))).value.Level
    assert.equal((level.value.xPos.value & 31) + 32 * (level.value.zPos.value & 31), slot)
    yield level
  }
}

const chunkAt = (file, place) =>
  [...chunksOf(file)].find(({ value }) => `${value.xPos.value},${value.zPos.value}` === place)

const commands = {
  level (file) {
    const data = document(file).value.Data
    const { RandomSeed, SpawnX, SpawnY, SpawnZ, version, LevelName } = nbt.simplify(data)
    print(RandomSeed.toString(), [SpawnX, SpawnY, SpawnZ], version, LevelName)
    print(typesOf(data.value))
  },

  types: (file, place) => print(typesOf(chunkAt(file, place).value)),

  // One of a chunk's arrays, a byte to each value.
  array (file, place, name) {
    const bytes = [...Buffer.from(chunkAt(file, place).value[name].value)]
    const values = bytes.length === 16384 ? bytes.flatMap(pair => [pair & 15, pair >> 4]) : bytes
    process.stdout.write(Buffer.from(values))
  },

  entities (file, place) {
    for (const entity of nbt.simplify(chunkAt(file, place)).TileEntities) {
      const { x, y, z } = entity
      if (entity.id === 'MobSpawner') print(x, y, z, entity.EntityId)
      if (entity.id !== 'Chest') continue
      for (const item of entity.Items) print(x, y, z, item.Slot, item.id, item.Count, item.Damage)
    }
  },

  tree: file => print(document(file).name, JSON.stringify(nbt.simplify(document(file)))),

  // The block and its properties at each X,Y,Z.
  async blocks (file, ...places) {
    const { Schematic } = require('prismarine-schematic')
    const { Vec3 } = require('vec3')
    const schematic = await Schematic.read(fs.readFileSync(file))
    print(schematic.size.toArray())
    for (const place of places) {
      const block = schematic.getBlock(schematic.start().plus(new Vec3(...place.split(',').map(Number))))
      print([block.name, ...Object.values(block.getProperties())].join('/'))
    }
  },

  // Each item in a chest, marked with ? if Minecraft 1.21 does not have it.
  items (file) {
    const { itemsByName } = require('minecraft-data')('1.21')
    for (const chest of nbt.simplify(document(file)).BlockEntities) {
      for (const { id } of chest.Items) print(id + (itemsByName[id.replace('minecraft:', '')] ? '' : '?'))
    }
  },

  // The states in a palette that Minecraft 1.21 does not have.
  unknown (file) {
    const { blocksByName } = require('minecraft-data')('1.21')
    const states = Object.keys(nbt.simplify(document(file)).Palette)
    const allows = (block, [key, value]) => block.states.some(({ name, type, values }) =>
      name === key && (type === 'bool' ? ['true', 'false'] : values).includes(value))
    for (const state of states) {
      const [name, ...properties] = state.replace(/^minecraft:|\]$/g, '').split(/[[,]/)
      const block = blocksByName[name]
      if (!block || !properties.every(property => allows(block, property.split('=')))) print(state)
    }
    print(`of ${states.length}`)
  }
}

commands[process.argv[2]](...process.argv.slice(3))
