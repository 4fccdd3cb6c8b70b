VERSION := 1.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
MAKEFLAGS += --no-print-directory $(if $(filter 0,$(MAKELEVEL)),-j$(JOBS))

PACKAGES := gcc libc6-dev pkg-config libglib2.0-dev libcjson-dev libxxhash-dev libyaml-dev \
	libicu-dev libzip-dev libsqlite3-dev liblzma-dev libsdl2-dev libsdl2-mixer-dev libsdl2-image-dev libpng-dev \
	libx11-dev libfontconfig-dev libfreetype-dev libharfbuzz-dev libfribidi-dev \
	libsndfile1-dev libmpg123-dev libvorbis-dev libopusfile-dev libsamplerate0-dev libsoundtouch-dev libkissfft-dev \
	fonts-inter fonts-wqy-microhei fonts-dejavu-core
TEST_PACKAGES := libcmocka-dev xvfb xauth xdotool libxtst-dev ffmpeg dpkg-dev python3-jsonschema
DEV_PACKAGES := clang clang-format clang-tidy libclang-rt-dev mypy python3-numpy python3-scipy

CORE_MODULES := kissfft-float glib-2.0 icu-uc libcjson libxxhash yaml-0.1 libzip sqlite3 liblzma
SDL_MODULES := sdl2 x11 SDL2_mixer SDL2_image libpng fontconfig freetype2 harfbuzz fribidi \
	sndfile libmpg123 vorbisfile opusfile ogg samplerate
# The first releases that have all that is called. Any release of the other modules will do.
LEAST_VERSIONS := glib-2.0>=2.70 libcjson>=1.7.13 libxxhash>=0.8 sqlite3>=3.36 sdl2>=2.24 \
	SDL2_image>=2.6 SDL2_mixer>=2.6

# The packages must be in place before pkg-config is asked, so other goals get a second make.
FIRST_GOALS := $(filter deps deps-dev,$(MAKECMDGOALS))
ifneq ($(FIRST_GOALS),)

LATER_GOALS := $(filter-out $(FIRST_GOALS),$(MAKECMDGOALS))
.PHONY: $(MAKECMDGOALS) packages later-goals
packages:
	@sh .ci/install-packages $(PACKAGES) $(if $(filter run,$(LATER_GOALS)),,$(TEST_PACKAGES)) \
		$(if $(filter deps-dev,$(FIRST_GOALS)),$(DEV_PACKAGES))
later-goals: packages
	@$(if $(LATER_GOALS),$(MAKE) $(LATER_GOALS))
$(MAKECMDGOALS): later-goals
	@:

else

# A recipe that starts with + is spared this, and shows its output as it comes.
MAKEFLAGS += --output-sync=line

module_cflags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(1)))
CORE_CFLAGS := $(call module_cflags,$(CORE_MODULES))
SDL_CFLAGS := $(call module_cflags,$(SDL_MODULES))
CORE_LIBS := $(shell pkg-config --libs $(CORE_MODULES)) -lm
SDL_LIBS := $(shell pkg-config --libs $(SDL_MODULES)) -lSoundTouchDll

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla $(if $(WERROR),-Werror)
# Fused multiply-adds would make a score or a position depend on the processor.
COMPILE := -std=c17 -D_XOPEN_SOURCE=700 -DNOTEFALL_VERSION='"$(VERSION)"' -ffp-contract=off \
	-Isrc -Itests $(WARNINGS) $(CORE_CFLAGS)

# The core is compiled and tested without SDL's headers and libraries.
CORE_AREAS := base chart formats motion export play author store library
find_sources = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
ALL_SOURCES := $(call find_sources,src tests)
CORE_SOURCES := $(filter $(CORE_AREAS:%=src/%/%),$(ALL_SOURCES))
SHELL_SOURCES := $(filter-out $(CORE_SOURCES) src/main.c tests/%,$(ALL_SOURCES))
SUPPORT_SOURCES := $(filter tests/support/%,$(ALL_SOURCES))
TEST_SOURCES := $(filter tests/%_test.c,$(ALL_SOURCES))
CORE_TEST_SOURCES := $(filter $(CORE_AREAS:%=tests/%/%),$(TEST_SOURCES))
BENCH_SOURCES := $(filter tests/bench/%_bench.c,$(ALL_SOURCES))

PROGRAM := $(BUILD)/notefall
CORE := $(BUILD)/libcore.a
GAME := $(BUILD)/libgame.a
SUPPORT := $(BUILD)/libsupport.a
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)
CORE_TESTS := $(CORE_TEST_SOURCES:%.c=$(BUILD)/%)
BENCHES := $(BENCH_SOURCES:%.c=$(BUILD)/%)

.PHONY: all run install uninstall deb test sanitize races fuzz bench format lint lint-format lint-python clean help
all: $(PROGRAM) ## build build/notefall

# deps: ## install the Debian packages that are missing
# deps-dev: ## the same, with the tools for lint, sanitize and fuzz

run: $(PROGRAM) ## build and start the game
	+$(PROGRAM)

export PREFIX DESTDIR
install: $(PROGRAM) ## install under PREFIX (/usr/local), within DESTDIR if that is set
	@sh assets/packaging/install.sh install $(PROGRAM)

uninstall: ## undo install; settings and scores are kept
	@sh assets/packaging/install.sh uninstall

deb: $(PROGRAM) ## build a Debian package in build/
	@sh assets/packaging/deb.sh $(PROGRAM) $(VERSION) $(BUILD)

$(call objects,$(filter-out $(CORE_SOURCES) $(CORE_TEST_SOURCES),$(ALL_SOURCES))): \
	AREA_CFLAGS := $(SDL_CFLAGS)
$(BUILD)/obj/%.o: %.c | $(BUILD)/modules.ok
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(COMPILE) $(AREA_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/modules.ok:
	@pkg-config --print-errors --exists $(CORE_MODULES) $(SDL_MODULES) '$(subst >=, >= ,$(LEAST_VERSIONS))' \
		|| { echo "Notefall needs the libraries named above. On Debian 12, run: make deps"; exit 1; } >&2
	@mkdir -p $(@D) && touch $@

$(CORE): $(call objects,$(CORE_SOURCES))
$(GAME): $(call objects,$(SHELL_SOURCES))
$(SUPPORT): $(call objects,$(SUPPORT_SOURCES))
$(CORE) $(GAME) $(SUPPORT):
	@rm -f $@
	@$(AR) qcsT $@ $^

link = mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) $^ -Wl,--as-needed $(1) $(CORE_LIBS) -o $@
# From objects, since a name that is defined twice is no error in an archive.
$(PROGRAM): $(call objects,src/main.c $(SHELL_SOURCES) $(CORE_SOURCES))
	@$(call link,$(SDL_LIBS))
$(CORE_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(SUPPORT) $(CORE)
	@$(call link,-lcmocka)
$(filter-out $(CORE_TESTS),$(TESTS)) $(BENCHES): $(BUILD)/%: $(BUILD)/obj/%.o $(SUPPORT) $(GAME) \
		$(CORE)
	@$(call link,-lcmocka $(SDL_LIBS) -lXtst)

# Runs each program in turn, away from the desktop's message bus, and names those that failed.
run_each = failed=; for program in $(1); do \
		DBUS_SESSION_BUS_ADDRESS=disabled: NOTEFALL_PROGRAM="$(abspath $(PROGRAM))" \
			$$program || failed="$$failed $$program"; \
	done; test -z "$$failed" || { echo "Failed:$$failed"; exit 1; }

chosen = $(foreach path,$(1),$(if $(ONLY),$(if $(strip $(foreach part,$(ONLY), \
	$(findstring /$(part),$(path)))),$(path)),$(path)))
CHOSEN_TESTS := $(call chosen,$(TESTS))
test: $(PROGRAM) $(CHOSEN_TESTS) ## run the tests; ONLY=motion picks by folder or name
	+@$(call run_each,$(CHOSEN_TESTS))

SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
sanitize: ## run the tests under ASan and UBSan
	@$(MAKE) test BUILD=build/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

THREADED := audio/audio audio/playback base/tree cli/wav library/library store/settings \
	screens/select screens/editor screens/new_chart screens/osu_replays \
	app/hearing app/shortcuts app/skin app/songs
GLIB_LOCKS := build/races/obj/tests/threads/glib_locks.o
GLIB_WRAPPED = $(shell sed -n 's/^WRAP(\(.*\));/-Wl,--wrap=\1/p' tests/threads/glib_locks.c)
RACES := BUILD=build/races CFLAGS='-O1 -g -fsanitize=thread'
# With no TZ, each mktime frees a string under a lock of glibc's that ThreadSanitizer cannot see.
races: ## run the tests of threaded code under ThreadSanitizer
	@$(MAKE) $(GLIB_LOCKS) $(RACES)
	@TZ=UTC G_SLICE=always-malloc TSAN_OPTIONS='suppressions="$(CURDIR)/tests/threads/suppressions.txt"' \
		$(MAKE) test ONLY='$(or $(ONLY),$(THREADED))' $(RACES) LDFLAGS='$(GLIB_LOCKS) $(GLIB_WRAPPED)'

FUZZ_SECONDS ?= 10
FUZZ_TARGETS := $(patsubst tests/fuzz/%_fuzz.c,%,$(filter tests/fuzz/$(ONLY)%,$(ALL_SOURCES)))
FUZZ_SEEDS_native := tests/data/every-key.json
FUZZ_SEEDS_archive := $(addprefix tests/data/formats/sample.,osz qp mcz)
fuzz: ## fuzz each reader for FUZZ_SECONDS (10) under ASan and UBSan; ONLY=osu picks one
	@$(MAKE) -k $(FUZZ_TARGETS:%=fuzz-%) BUILD=build/fuzz CC=clang \
		CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link'

.PRECIOUS: $(BUILD)/%_fuzz $(BUILD)/obj/%.o
$(BUILD)/%_fuzz: $(BUILD)/obj/tests/fuzz/%_fuzz.o $(SUPPORT) $(CORE)
	@$(call link,-fsanitize=fuzzer)

# A target's folder keeps the inputs that it has learnt, its log, and any input that broke it.
fuzz-%: $(BUILD)/%_fuzz
	@mkdir -p $(BUILD)/$*/inputs
	@cp $(wildcard tests/data/fuzz/$*/* tests/data/formats/*.$* $(FUZZ_SEEDS_$*)) $(BUILD)/$*/inputs
	@cd $(BUILD)/$* && G_SLICE=always-malloc ../$*_fuzz inputs -max_total_time=$(FUZZ_SECONDS) \
		-max_len=4096 -timeout=25 -dict="$(CURDIR)/tests/fuzz/words.dict" >log 2>&1 \
		&& echo "$*: $$(tail -n 1 log)" || { tail -n 40 log; echo "See $$PWD"; exit 1; }

CHOSEN_BENCHES := $(call chosen,$(BENCHES))
bench: $(PROGRAM) $(CHOSEN_BENCHES) ## measure speed and memory; ONLY= picks by name
	+@$(call run_each,$(CHOSEN_BENCHES))

# Debian's own Python is the one that sees python3-numpy.
PYTHON ?= /usr/bin/python3
.PHONY: songs pictures
songs: ## remake the bundled music, charts, covers and sounds; ONLY=charts picks one kind
	cd charts && $(PYTHON) -m source $(if $(ONLY),--only $(ONLY))

pictures: $(PROGRAM) ## remake the pictures of charts in docs/images
	$(PYTHON) docs/pictures.py $(PROGRAM)

FORMATTED = $(shell find src tests -name '*.[ch]')
format: ## apply .clang-format
	@clang-format -i $(FORMATTED)

lint: lint-format lint-python $(ALL_SOURCES:%=$(BUILD)/tidy/%.ok) ## check format, clang-tidy, mypy
lint-format:
	@clang-format --dry-run -Werror $(FORMATTED)
lint-python:
	@find assets charts docs -name '*.py' -exec mypy --strict --cache-dir=$(BUILD)/mypy {} +
# Depending on the object brings in its headers.
$(BUILD)/tidy/%.c.ok: $(BUILD)/obj/%.o .clang-tidy
	@echo "TIDY $*.c"
	@mkdir -p $(@D)
	@clang-tidy --quiet $*.c -- $(COMPILE) $(SDL_CFLAGS) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

compile_commands.json: Makefile $(ALL_SOURCES) ## write the flags for editors
	@for source in $(ALL_SOURCES); do \
		printf '{"directory": "%s", "file": "%s", "command": "cc %s -c %s"}\n' "$(CURDIR)" \
			$$source '$(filter-out -DNOTEFALL_VERSION%,$(COMPILE)) $(SDL_CFLAGS)' $$source; \
	done | sed '1s/^/[/; $$!s/$$/,/; $$s/$$/]/' >$@

clean: ## remove what was built
	rm -rf build compile_commands.json

help: ## list the targets
	@sed -n 's/^\(# \)\?\([a-z_.-]*\):.* ## /\2|/p' Makefile | awk -F'|' '{printf "%-22s %s\n", $$1, $$2}'

-include $(patsubst %.o,%.d,$(call objects,$(ALL_SOURCES)))

endif
