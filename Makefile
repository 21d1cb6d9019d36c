# Every target does its own set-up, in .venv. It needs only Python, 3.10 to 3.15.
ifeq ($(OS),Windows_NT)
PYTHON ?= py -3
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
CONDA ?= micromamba
RUN := $(BIN)/python -m
BOARD_TESTS := pytest -n auto --maxprocesses 4 --dist worksteal -m board -rsP tests/board

.PHONY: play flash test board-test quick-board-test compiled-test wine-test pythons-test
.PHONY: soak bench train lint pictures micropython unix-port dist

play: .venv/user
	$(RUN) pocketgin play $(ARGS)

flash: .venv/user
	$(RUN) pocketgin flash $(if $(BOARD),--board $(BOARD)) $(ARGS)

# The file of each built-in board, with their checksums, for a release page.
dist: .venv/user
	$(RUN) workshop.dist dist $(ARGS)

test: .venv/dev
	$(RUN) pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

board-test: .venv/dev
	$(RUN) $(BOARD_TESTS) $(ARGS)

# The emulator's wheel for Python 3.10 is four times as quick as the one for later Pythons.
quick-board-test: build/emulator/installed
	build/emulator/bin/python -m $(BOARD_TESTS) $(ARGS)

compiled-test: .venv/dev .venv/train
	$(RUN) pytest -m compiled tests/pocketgin/test_compiled.py tests/workshop $(ARGS)

wine-test: .venv/dev
	CONDA=$(CONDA) .ci/wine $(ARGS)

pythons-test: .venv/dev
	CONDA=$(CONDA) .ci/pythons

soak: .venv/dev .venv/train
	$(RUN) pytest -n auto --maxprocesses 4 --soak -m "not board" $(ARGS)

bench: .venv/dev .venv/train
	$(RUN) pip install --quiet --disable-pip-version-check -e ".[bench]"
	$(RUN) workshop.bench $(ARGS)
	$(if $(ARGS),,$(RUN) workshop.bench.robot)

train: .venv/train
	$(RUN) workshop.training $(ARGS)

lint: .venv/dev
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) workshop.typecheck

# The manual's pictures, from the real firmware.
pictures: .venv/dev
	$(RUN) workshop.pictures $(ARGS)

# The official image, into the download cache.
micropython: .venv/user
	$(BIN)/python -c "from pocketgin.flashing.micropython import fetch; fetch()"

# MicroPython's Unix port, from conda-forge.
unix-port: .tools/bin/micropython
.tools/bin/micropython:
	$(CONDA) create -q -y -p "$(CURDIR)/.tools" -c conda-forge micropython

build/emulator/installed: pyproject.toml
	rm -rf $(@D)
	$(CONDA) create -q -y -p "$(CURDIR)/$(@D)" -c conda-forge python=3.10 pip
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	@echo done > $@

# A .venv is made again if its Python does not run or has no pip, as after a first try without
# Debian's python3-venv; or if it was set up for the project in another folder.
VENV_CHECK := import pip, os, importlib.util as u; s = u.find_spec('gincore');
VENV_CHECK += print('venv-works' * (not os.path.exists('.venv/user') or
VENV_CHECK += os.path.samefile(s.origin, 'firmware/gincore/__init__.py')))
ifeq ($(filter venv-works,$(shell $(BIN)/python -c "$(VENV_CHECK)" 2>&1 || echo broken)),)
.PHONY: .venv/pyvenv.cfg
endif
.venv/pyvenv.cfg:
	$(PYTHON) -m venv --clear .venv

.venv/user: pyproject.toml .venv/pyvenv.cfg
	$(RUN) pip install --quiet --disable-pip-version-check -e .
	@echo done > $@

.venv/dev: pyproject.toml .venv/pyvenv.cfg
	$(RUN) pip install --quiet --disable-pip-version-check -e ".[dev]"
	@echo done > $@
	@echo done > .venv/user

.venv/train: pyproject.toml .venv/pyvenv.cfg
	$(RUN) pip install --quiet --disable-pip-version-check -e ".[train]"
	@echo done > $@

include hardware/hardware.mk
