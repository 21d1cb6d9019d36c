"""Runs under MicroPython's Unix port: stands in for the pins, then starts the real main.py.

Arguments: the compiled firmware's folder, a flash image, a file of random bytes, the script, the
first tick, and the display's DC and reset pins. Each line of the script is a time in us, then a pin
and its level, or -1 to report the heap. What the display is sent goes to standard output, each
piece after a kind, time and size.
"""

import gc
import os
import struct
import sys

import vfs

folder, image_path, random_path, script_path, first_us, dc_pin, reset_pin = sys.argv[1:]
image, randoms, script = open(image_path, "r+b"), open(random_path, "rb"), open(script_path)  # noqa: SIM115
out = sys.stdout.buffer
now, dc_pin, reset_pin = int(first_us), int(dc_pin), int(reset_pin)
head = bytearray(13)
levels, handlers = {}, {}
event = [int(word) for word in script.readline().split()]


def emit(kind, data=b"", size=0):
    """It allocates nothing, since the firmware paints with the heap locked."""
    struct.pack_into("<BQI", head, 0, ord(kind), now, size)
    out.write(head)
    out.write(data, size)


def wait(us, waker=None):
    global now, event
    end = now + us
    while event[0] < end:
        now, pin, level = event
        if pin < 0:
            gc.collect()
            emit("m", "%8d" % gc.mem_alloc(), 8)  # noqa: UP031
        else:
            levels[pin] = level
            handlers[pin](None)
        event = [int(word) for word in script.readline().split()]
        if not event:
            image.close()
            sys.exit()
        if waker and waker.ioctl(3, 1):
            return
    now = end


class Flash:
    def readblocks(self, block, buffer, offset=0):
        image.seek(block * 4096 + offset)
        image.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        image.seek(block * 4096 + offset)
        image.write(buffer)

    def ioctl(self, operation, block):
        if operation == 6:
            for offset in range(0, 4096, 256):
                self.writeblocks(block, b"\xff" * 256, offset)
        return {4: 352, 5: 4096}.get(operation, 0)


class rp2:
    Flash = Flash

    class DMA:
        def pack_ctrl(self, **settings):
            pass

        def config(self, read, write, count, ctrl, trigger):
            emit("d", read, count)

        def active(self):
            return False


class machine:
    mem32 = {0x4005800C: 0, 0x4003C00C: 0, 0x4004000C: 0, 0x50110000: 1, 0x50110048: 0}  # noqa: RUF012

    class Pin:
        IN, OUT, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 4, 8

        def __init__(self, number, mode=None, pull=None, value=None):
            self.number = number
            self.value(value)

        def value(self, level=None):
            if level is None:
                return levels.get(self.number, 1)
            levels[self.number] = level
            if self.number == reset_pin:
                emit("rR"[level])

        def irq(self, handler, trigger, hard):
            handlers[self.number] = handler

    class SPI:
        def __init__(self, bus, **settings):
            pass

        def write(self, data):
            emit("cd"[levels[dc_pin]], data, len(data))

    class PWM:
        def __init__(self, pin, **settings):
            pass

        def duty_u16(self, duty):
            pass

        freq = duty_u16

    class ADC:
        def __init__(self, pin):
            pass

    def freq(system, peripheral):
        pass

    def reset():
        with open("/data/crash") as crash:
            raise RuntimeError(crash.read())

    def unique_id():
        return bytes(8)


class time:
    sleep_us = wait

    def sleep_ms(ms):
        wait(ms * 1000)

    def ticks_ms():
        return now // 1000 & 0x3FFFFFFF

    def ticks_cpu():
        return 0

    def ticks_add(ticks, delta):
        return ticks + delta & 0x3FFFFFFF

    def ticks_diff(a, b):
        return (a - b + 0x20000000 & 0x3FFFFFFF) - 0x20000000


class select:
    POLLIN, POLLOUT = 1, 4

    class poll:
        waker = None

        def register(self, stream, events):
            if hasattr(stream, "note_edge"):
                self.waker = stream

        def ipoll(self, ms):
            wait(ms * 1000, self.waker)
            return ()


class files:
    urandom = randoms.read
    listdir, mkdir, remove, rename, stat = os.listdir, os.mkdir, os.remove, os.rename, os.stat


firmware = vfs.VfsPosix(folder)
vfs.umount("/")
vfs.mount(firmware, "/firmware")
sys.path[:] = ["/firmware"]
sys.modules.update({"machine": machine, "_rp2": rp2, "time": time, "select": select, "os": files})
# This is what _boot.py does, but for its path: nothing is frozen here.
__import__("handheld.hal.flash").hal.flash.mount()
__import__("main")
